package tragus.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.casework.Cases;
import tragus.cli.TragusCommand;
import tragus.core.Cancelled;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.lab.Lab;
import tragus.records.audit.Actor;
import tragus.records.cases.Exhibit;
import tragus.records.people.GallerySummary;
import tragus.records.people.Model;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;

@Tag("slow")
class DemoTest {
  private static final Demo.Size SMALL = new Demo.Size(12, 10, 10, 8, 5);

  @TempDir static Path folder;
  private static Demo.Tour tour;

  /** Every test looks at a demo that was stopped three times on its way. */
  @BeforeAll
  static void buildWithInterruptions() {
    for (String part : List.of("Model for thermal", "Face gallery: Enrolling", "Worked case")) {
      Progress cancelling =
          (stage, _, _) -> {
            if (stage.startsWith(part)) {
              throw new Cancelled();
            }
          };
      assertThatThrownBy(() -> Demo.build(folder, SMALL, Actor.account(), cancelling))
          .isInstanceOf(Cancelled.class);
    }
    tour = Demo.build(folder, SMALL, Actor.account(), Progress.NONE);
  }

  @Test
  void everythingIsThereOnceAndMarkedSynthetic() {
    try (Lab lab = Lab.open(folder)) {
      assertThat(lab.galleries().all())
          .extracting(
              GallerySummary::name,
              GallerySummary::photos,
              GallerySummary::scans,
              GallerySummary::synthetic)
          .containsExactlyInAnyOrder(tuple("faces", 14, 0, true), tuple("ears", 0, 10, true));
      assertThat(lab.models().all())
          .allMatch(Model::synthetic)
          .extracting(Model::probe)
          .containsExactlyInAnyOrder(Modality.SKETCH, Modality.THERMAL);
      assertThat(lab.watches().alerts())
          .extracting(alert -> alert.candidate().subject())
          .contains("SYN-0013");
      assertThat(
              lab.duplicates().all("faces", Progress.NONE).getFirst().second().person().subject())
          .isEqualTo("SYN-0012-B");
      assertThat(lab.cases().file(tour.caseId()).exhibits())
          .hasSize(2)
          .allMatch(Exhibit::synthetic);
      assertThat(Demo.isIn(lab)).isTrue();
      assertThat(folder.resolve("demo.unfinished")).doesNotExist();
      assertThat(lab.results().newest(10)).hasSize(4).allMatch(CandidateList::synthetic);
    }
  }

  @Test
  void theCaseFindsItsSuspectAndHasTwoOpinionsOnEachList() {
    try (Lab lab = Lab.open(folder)) {
      for (CandidateList list : List.of(tour.ear(), tour.sketch())) {
        Candidate first = list.candidates().getFirst();
        assertThat(lab.validations().standing(list).validation().synthetic()).isTrue();
        assertThat(first.subject()).isEqualTo("SYN-0010");
        assertThat(lab.reviews().of(list.id()).marked()).containsExactly(first.person());
        assertThat(lab.opinions().count(list.id(), first.person())).isEqualTo(2);
      }
    }
  }

  @Test
  void withNoDisplayTheCommandSaysSoAndPrintsBothSearches() {
    var out = new StringWriter();
    var err = new StringWriter();
    int status =
        TragusCommand.execute(
            new String[] {"demo", "-w", folder.toString()},
            _ -> {
              throw new Problem("There is no display.");
            },
            new PrintWriter(out, true),
            new PrintWriter(err, true));

    assertThat(status).isZero();
    assertThat(err.toString()).contains("There is no display.");
    assertThat(out.toString())
        .contains(
            "10 people of \"ears\"",
            "14 people of \"faces\"",
            "SYNTHETIC",
            CandidateList.CAVEAT,
            "rank 1 in the ear list");
  }

  @Test
  void aSecondRunDoesNoWork() {
    List<String> stages = new ArrayList<>();
    assertThat(Demo.build(folder, SMALL, Actor.account(), (stage, _, _) -> stages.add(stage)))
        .isEqualTo(tour);
    assertThat(stages).isEmpty();
  }

  @Test
  void aWorkspaceWithOtherWorkIsLeftAlone(@TempDir Path real) {
    try (Lab lab = Lab.open(real)) {
      lab.cases().open(Cases.Intake.of("17", "Kim"));
      assertThatThrownBy(() -> Demo.build(real, Actor.account(), Progress.NONE))
          .isInstanceOf(Problem.class)
          .hasMessageContaining("holds other work");
      assertThat(lab.models().all()).isEmpty();
      assertThat(Demo.isIn(lab)).isFalse();
    }
    assertThat(Demo.defaultFolder().startsWith(Lab.defaultFolder())).isFalse();
  }
}
