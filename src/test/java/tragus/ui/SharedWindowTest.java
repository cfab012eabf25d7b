package tragus.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tragus.Labs;
import tragus.casework.Cases;
import tragus.core.Progress;
import tragus.lab.Lab;
import tragus.lab.LastWorkspace;
import tragus.records.audit.Membership;
import tragus.records.audit.UserRole;
import tragus.records.searches.Candidate;
import tragus.store.shared.TestServer;
import tragus.ui.candidates.ReviewModel;
import tragus.ui.shared.UsersDialog;

@Tag("slow")
class SharedWindowTest extends WindowFixture {
  @Test
  void aWindowSignsInFollowsOthersAndOutlivesItsConnection() {
    TestServer server = TestServer.usual();
    String database = server.lab();
    try (Lab adam = server.at("adam", database).open()) {
      adam.staff().grant("guarded", UserRole.ADMINISTRATOR);
      openWindow();
      interact(() -> window.connect(server.address("guarded", database), ""));
      clickOn("#password").write("wrong").clickOn("#confirm");
      awaitText("refused the sign-in");
      interact(() -> lookup("#password").queryTextInputControl().setText(TestServer.PASSWORD));
      clickOn("#password").type(KeyCode.ENTER);
      await(() -> window.session().lab.isShared());
      assertThat(new LastWorkspace(folder.resolve("own")).location())
          .hasToString(server.address("guarded", database));
      clickOn("#who");
      awaitText("You are signed in as guarded");
      interact(window.session().desk.dialogs()::close);

      clickOn("#go-cases");
      adam.cases().open(Cases.Intake.of("2026-114", "adam"));
      awaitText("2026-114");

      server.asSuperuser(
          database,
          "ALTER USER guarded NOLOGIN; SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'guarded'");
      try {
        await(() -> lookup("#offline").query().isVisible());
        adam.cases().open(Cases.Intake.of("2026-115", "adam"));
      } finally {
        server.asSuperuser(database, "ALTER USER guarded LOGIN");
      }
      awaitText("2026-115");
      await(() -> !lookup("#offline").query().isVisible());

      clickOn("2026-115");
      awaitText("Who may see it");
      clickOn("#team");
      awaitText("audrey");
      clickOn("#member-ben");
      clickOn("#confirm");
      await(() -> adam.teams().of("2026-115").members().equals(List.of("adam", "ben")));
      await(() -> window.session().desk.dialogs().open().get() == null);

      adam.enrolment().enrol("faces", Labs.photos(8), Progress.NONE);
      long blind = Labs.search(adam, 3, Labs.SKETCHES).id();
      adam.reviews().beginBlindUnseen(blind);
      var review = new AtomicReference<ReviewModel>();
      interact(
          () -> review.set(new ReviewModel(window.session().lab, window.session().desk.tasks())));
      clickOn("#go-candidates");
      awaitText("No recent search of yours");
      assertThat(adam.workspace().actions().ofSearch(blind)).hasSize(1);
      interact(() -> review.get().open(blind));
      await(() -> review.get().shown().get() != null);
      assertThat(review.get().shown().get().order()).hasSize(8).noneMatch(Candidate::concealed);

      interact(() -> UsersDialog.show(window.session().lab, window.session().desk));
      awaitText("enzo");
      clickOn("#enzo-auditor");
      await(
          () ->
              adam.staff()
                  .members()
                  .contains(new Membership("enzo", List.of(UserRole.ENROLLER, UserRole.AUDITOR))));
    }
  }
}
