package tragus.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tragus.lab.Lab;
import tragus.lab.LastWorkspace;
import tragus.records.searches.CandidateList;
import tragus.ui.kit.Images;
import tragus.ui.viewer.ImageViewer;

/** The whole window, as {@code tragus} opens it. */
abstract class WindowFixture extends FxTest {
  @TempDir Path folder;
  Lab lab;
  MainWindow window;
  CompletableFuture<Boolean> closed;

  @BeforeEach
  void openLab() {
    lab = Lab.open(folder.resolve("lab"));
  }

  /** For someone who has declined to give a name. */
  void openWindow() {
    openFreshWindow();
    interact(() -> window.session().desk.takeTurnToAskName());
  }

  void openFreshWindow() {
    interact(
        () -> {
          stage = new Stage();
          window =
              new MainWindow(stage, choosers, new LastWorkspace(folder.resolve("own"))::remember);
          closed = window.show(lab);
          stage.requestFocus();
        });
  }

  @AfterEach
  void closeWindow() {
    boolean faulted = onFx(() -> shows("Something went wrong"));
    List<String> last = onFx(this::texts);
    if (onFx(stage::isShowing)) {
      interact(window::quit);
    }
    if (onFx(stage::isShowing)) {
      clickOn("#leave");
    }
    closed.join();
    assertThat(faulted).as("an uncaught fault, in %s", last).isFalse();
  }

  /** As Tab and Space would. */
  void press(String query) {
    await(() -> lookup(query).tryQuery().filter(node -> !node.isDisabled()).isPresent());
    interact(() -> lookup(query).query().requestFocus());
    push(KeyCode.SPACE);
  }

  void type(String query, String text) {
    await(() -> lookup(query).tryQuery().isPresent());
    interact(() -> lookup(query).query().requestFocus());
    write(text, 0);
    await(() -> lookup(query).queryTextInputControl().getText().contains(text));
  }

  void openProbe(Path... files) {
    choosers.willChoose(files);
    clickOn("#go-probe").push(KeyCode.SHORTCUT, KeyCode.O);
  }

  /** Searches, and returns the list once the window shows it. */
  CandidateList search() {
    clickOn("#search");
    awaitText("Score ");
    return lab.results().newest(1).getFirst();
  }

  /** Where a pixel of a viewer's picture is on the screen. */
  Point2D at(String viewer, double column, double row) {
    return onFx(() -> lookup(viewer).queryAs(ImageViewer.class).onScreen(column, row));
  }

  /** The stage of a viewer, as it is drawn. */
  int[] drawn(String query) {
    return onFx(
        () -> Images.picture(lookup(query).lookup(".stage").query().snapshot(null, null)).argb());
  }

  /** Waits until each of this many viewers on the screen has its picture. */
  void awaitPictures(int count) {
    await(
        () ->
            lookup(".save-view").queryAll().stream().filter(save -> !save.isDisabled()).count()
                == count);
  }
}
