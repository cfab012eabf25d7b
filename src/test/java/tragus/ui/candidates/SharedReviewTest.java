package tragus.ui.candidates;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tragus.SyntheticFiles;
import tragus.SyntheticLab;
import tragus.casework.Cases;
import tragus.core.sample.Modality;
import tragus.lab.Lab;
import tragus.records.audit.UserRole;
import tragus.records.searches.CandidateList;
import tragus.records.searches.ProbeKind;
import tragus.store.shared.TestServer;
import tragus.ui.jobs.Tasks;

/** Ben's window on a list of Adam's, while things happen to it elsewhere. */
@Tag("slow")
class SharedReviewTest {
  private final TestServer server = TestServer.usual();
  private final String database = server.lab();
  private final Lab adam = server.at("adam", database).open();
  private final Lab ben = server.at("ben", database).open();
  private final ReviewModel model = new ReviewModel(ben, new Tasks(Runnable::run, Runnable::run));
  private CandidateList list;

  @BeforeEach
  void openAListOfACase() {
    SyntheticLab.enrol(adam, Modality.SKETCH);
    adam.cases().open(Cases.Intake.of("C", "adam"));
    list =
        SyntheticLab.search(
            adam,
            adam.cases()
                .receive(
                    "C",
                    SyntheticFiles.probe(3, Modality.SKETCH),
                    new Cases.Description(ProbeKind.VIEWED_SKETCH, "", "", "")));
    model.open(list.id());
  }

  @AfterEach
  void closeLabs() {
    adam.close();
    ben.close();
  }

  @Test
  void whatIsDecidedWhileTheServerIsAwayIsSavedOnceItIsBack() {
    int person = list.candidates().getFirst().person();
    model.selected().set(0);
    server.asSuperuser(
        "postgres",
        "ALTER DATABASE %s CONNECTION LIMIT 0".formatted(database)
            + "; SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = 'ben' AND datname = '%s'"
                .formatted(database));
    model.toggleMark();
    model.note.set("scar");
    model.keepNote();
    assertThat(model.saving().problem().get()).contains("once the server is back");
    assertThat(model.hasUnsentDecisions()).isTrue();

    server.asSuperuser("postgres", "ALTER DATABASE %s CONNECTION LIMIT -1".formatted(database));
    model.refresh();
    assertThat(model.decisions().get().marked()).containsExactly(person);
    model.resend();

    assertThat(adam.reviews().of(list.id()).marked()).containsExactly(person);
    assertThat(adam.reviews().of(list.id()).notes()).isEqualTo(Map.of(person, "scar"));
    assertThat(model.saving().problem().get()).isEmpty();
    assertThat(model.hasUnsentDecisions()).isFalse();
  }

  @Test
  void aListLeavesTheWindowWhenItsCaseIsRestricted() {
    adam.teams().set("C", List.of("adam"));
    model.refresh();

    assertThat(model.shown().get()).isNull();
    assertThat(model.probes().get()).isEmpty();
    assertThat(model.loading.problem().get()).contains("that you may see");
  }

  @Test
  void aWindowThatJoinsALaterReviewLeavesItsUsersPicturesTheirNumbers() {
    var own = ben.reviews().beginBlind(list.id()).began();
    adam.reviews().forReview(list.id());
    adam.reviews().save(list.id(), List.of(), Map.of(), true);
    adam.reviews().beginBlind(list.id());

    model.refresh();

    assertThat(model.shown().get().blind()).isTrue();
    assertThat(ben.reviews().reviewer(list.id()).lineUp()).contains(own);
  }

  @Test
  void theWindowLearnsThatTheLastRoleIsGone() {
    adam.staff().revoke("ben", UserRole.EXAMINER);

    assertThatThrownBy(ben::changesByOthers).hasMessageContaining("no role");
  }
}
