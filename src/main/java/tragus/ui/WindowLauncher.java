package tragus.ui;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import tragus.core.Problem;
import tragus.lab.Lab;
import tragus.lab.LastWorkspace;
import tragus.ui.kit.Theme;

/** The way into the window. It opens once in a run. */
public final class WindowLauncher {
  // Held here, since a logger that nobody holds forgets its level.
  private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

  private WindowLauncher() {}

  /** Shows the workspace, and returns when the window has closed. */
  public static void open(Path workspace) {
    startToolkit();
    try {
      Platform.runLater(Theme::preload);
      Lab lab = Lab.open(workspace);
      CompletableFuture.completedFuture(lab)
          .thenComposeAsync(
              opened -> {
                var stage = new Stage();
                return new MainWindow(
                        stage, new SystemChoosers(stage), LastWorkspace.usual()::remember)
                    .show(opened);
              },
              Platform::runLater)
          .join();
    } catch (CompletionException e) {
      throw new Problem(Problem.explained(Objects.requireNonNullElse(e.getCause(), e)), e);
    } finally {
      Platform.exit();
    }
  }

  static String nameOf(Lab lab) {
    Path folder = lab.folder().toAbsolutePath().normalize();
    return String.valueOf(Objects.requireNonNullElse(folder.getFileName(), folder));
  }

  private static void startToolkit() {
    // JavaFX warns of being on the class path, which is no concern of the user's.
    TOOLKIT_LOG.setLevel(Level.SEVERE);
    try {
      Platform.startup(() -> {});
    } catch (RuntimeException | LinkageError e) {
      throw new Problem(
          "There is no display to open the window on, or its libraries (GTK 3 on Linux) are missing."
              + " Start Tragus from a desktop, or use its commands: see \"tragus --help\".",
          e);
    }
    Platform.setImplicitExit(false);
  }
}
