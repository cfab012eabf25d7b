package tragus.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tragus.Cli;
import tragus.Labs;
import tragus.SyntheticFiles;
import tragus.SyntheticLab;
import tragus.core.Progress;
import tragus.core.sample.Eyes;
import tragus.core.sample.Modality;
import tragus.lab.Lab;
import tragus.records.searches.ProbeKind;

@Tag("slow")
class MainWindowTest extends WindowFixture {
  @Test
  void aFirstRunOffersTheDemoAndEachScreenSaysWhatToDo() {
    openWindow();
    assertThat(stage.getTitle()).startsWith("Tragus");
    awaitText("Try the demo");
    clickOn("Try the demo");
    awaitText("Try Tragus on invented people");
    push(KeyCode.ESCAPE);
    Map.of(
            "candidates",
            "No search yet",
            "compare",
            "Nobody is selected",
            "cases",
            "No cases yet",
            "galleries",
            "No gallery yet",
            "tasks",
            "Nothing is running")
        .forEach(
            (place, advice) -> {
              clickOn("#go-" + place);
              awaitText(advice);
            });
  }

  @Test
  void droppedFilesFindTheirScreenAndABadOneSaysWhyInPlace() throws IOException {
    openWindow();
    Path text = Files.writeString(folder.resolve("notes.jpg"), "not a picture");
    interact(() -> window.session().shell.take(List.of(text)));
    awaitText("notes.jpg did not open");
    assertThat(onFx(this::texts)).contains("Open another file…");

    interact(() -> window.session().shell.take(List.of(SyntheticFiles.photos(8))));
    awaitText("8 files of 8 people");
  }

  @Test
  void aDecisionIsNeverRecordedAgainstTheFileThatWasOpenBefore() throws IOException {
    SyntheticLab.open(lab, "C-1", 3, ProbeKind.VIEWED_SKETCH);
    openWindow();
    interact(() -> window.session().desk.caseId().set("C-1"));
    awaitText("Who is working on this case?");
    clickOn("#my-name").write("Bo").clickOn("#confirm");
    assertThat(lab.actor().name()).isEqualTo("Bo");
    openProbe(SyntheticFiles.probe(3, Modality.SKETCH));
    awaitText("Exhibit 1");
    openProbe(Files.writeString(folder.resolve("notes.jpg"), "not a picture"));
    awaitText("notes.jpg did not open");
    assertThat(onFx(() -> shows("Exhibit 1"))).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"candidates", "compare", "cases"})
  void aNameIsAskedOnceWhereACaseFirstComesIntoView(String place) {
    SyntheticLab.sketchSearch(lab, "C-1", 3);
    openFreshWindow();

    clickOn("#go-" + place);

    awaitText("Who is working on this case?");
    clickOn("Cancel").clickOn("#go-galleries").clickOn("#go-candidates");
    assertThat(onFx(() -> shows("Who is working on this case?"))).isFalse();
  }

  @Test
  void aPersonIsFoundCorrectedAndErased() {
    lab.enrolment().enrol("faces", Labs.photos(8), Progress.NONE);
    int person = lab.galleries().matching("faces", SyntheticFiles.subject(4), false)[0];
    var before = (Eyes) lab.galleries().images("faces", person).getFirst().original().landmarks();
    openWindow();
    clickOn("#go-galleries");
    awaitText("8 people");
    clickOn("#find").write("0004");
    awaitText("1 of 8 people");
    awaitText(SyntheticFiles.subject(4));
    clickOn(SyntheticFiles.subject(4));
    awaitText("Correct position…");
    clickOn("Correct position…");
    awaitPictures(2);
    drag(at("#position", before.leftX(), before.leftY()))
        .dropTo(at("#position", before.leftX() - 15, before.leftY()));
    clickOn("Save the position");
    awaitText("revision 2");
    var after = (Eyes) lab.galleries().images("faces", person).getFirst().original().landmarks();
    assertThat(after.leftX()).isCloseTo(before.leftX() - 15, within(3.0));

    awaitText("Erase this person…");
    clickOn("#erase").clickOn("#reason").write("order").clickOn("#confirm");
    awaitText("Erasure receipt");
    push(KeyCode.ESCAPE);
    awaitText("0 of 7 people");
  }

  @Test
  void closingDuringWorkAsksThenWaitsForTheWorkAndKeepsTheLayout() {
    openWindow();
    push(KeyCode.SHORTCUT, KeyCode.D);
    interact(
        () ->
            window
                .session()
                .desk
                .tasks()
                .job()
                .run(
                    "Endless",
                    progress -> {
                      try {
                        while (true) {
                          progress.report("Turning", 0, 1);
                          LockSupport.parkNanos(1_000_000);
                        }
                      } finally {
                        // A write that is still under way when the window has gone.
                        lab.enrolment().enrol("faces", Labs.photos(8), Progress.NONE);
                      }
                    },
                    _ -> {}));
    awaitText("Endless: Turning");
    push(KeyCode.SHORTCUT, KeyCode.Q);
    awaitText("1 task is still running");
    clickOn("Keep working");
    assertThat(onFx(stage::isShowing)).isTrue();
    push(KeyCode.SHORTCUT, KeyCode.Q).clickOn("Stop and leave");
    closed.join();

    lab = Lab.open(lab.folder());
    assertThat(lab.galleries().all().getFirst().people()).isEqualTo(8);
    assertThat(lab.verification().verify(Progress.NONE).problems()).isEmpty();
    openWindow();
    assertThat(window.session().desk.layout().dark().get()).isTrue();
  }

  @Test
  void aCaseOpenedBesideAProbeIsNamedAndItsRefusalEndsWithTheDecision() {
    lab.enrolment().enrol("faces", Labs.photos(8), Progress.NONE);
    openWindow();
    openProbe(SyntheticFiles.probe(3, Modality.SKETCH));
    awaitPictures(5);
    clickOn("#new-case").clickOn("#case-number").write("C9").clickOn("#examiner").write("Ana");
    clickOn("#confirm");
    awaitText("Is it fit to use?");
    assertThat(onFx(this::texts)).contains("C9");

    clickOn("#search");
    awaitText("Record whether");
    clickOn("#kind").clickOn("Photograph");
    clickOn("Suitable").clickOn("#record");
    awaitText("Exhibit 1");
    assertThat(onFx(() -> shows("Record whether"))).isFalse();
  }

  @Test
  void aWorkspaceIsStartedOnlyOnPurposeAndNeverAmongOtherFiles() throws IOException {
    Path documents = Files.createDirectory(folder.resolve("documents"));
    Path letter = Files.writeString(documents.resolve("letter.txt"), "Dear");
    openWindow();
    choosers.willChoose(documents);
    clickOn("File").clickOn("Open or start a workspace…");
    awaitText("No workspace is in this folder");
    assertThat(documents.toFile().listFiles()).containsExactly(letter.toFile());
    clickOn("Start a workspace");
    await(() -> stage.getTitle().equals("Tragus – Tragus workspace"));
    assertThat(documents.toFile().list()).containsOnly("letter.txt", "Tragus workspace");

    choosers.willChoose(lab.folder());
    clickOn("File").clickOn("Open or start a workspace…");
    await(() -> stage.getTitle().equals("Tragus – lab"));
  }

  @Test
  void helpExplainsTheWordsOnTheScreens() {
    openWindow();
    clickOn("Help").clickOn("What the words mean");
    awaitText("Equal error rate");
  }

  @Test
  void controlEnterSearchesAfterADialogHasClosedAndACommandsMarkThenAppears() {
    lab.enrolment().enrol("faces", Labs.photos(8), Progress.NONE);
    openWindow();
    openProbe(SyntheticFiles.probe(3, Modality.SKETCH));
    awaitPictures(5);
    clickOn("#prepare");
    awaitText("Prepare the image");
    clickOn("Cancel").push(KeyCode.SHORTCUT, KeyCode.ENTER);
    awaitText("Search 1");

    assertThat(Cli.in(lab.folder(), "review", 1, "--mark", 2).status()).isZero();
    awaitText("Marked");
  }
}
