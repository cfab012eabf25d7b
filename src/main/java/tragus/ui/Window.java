package tragus.ui;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import tragus.core.Problem;
import tragus.service.Lab;
import tragus.ui.kit.Desk;
import tragus.ui.kit.Theme;

/** The way into the window. Each method may be called once in a run. */
public final class Window {
  // Held here, since a logger that nobody holds forgets its level.
  private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

  private static boolean started;

  private Window() {}

  /** Shows the workspace, and returns when the window has closed. */
  public static void open(Path workspace) {
    run(workspace, _ -> {});
  }

  /** The same, starting at a recorded search. */
  public static void open(Path workspace, long search) {
    run(workspace, desk -> desk.openSearch(search));
  }

  /** Whether a window can be shown here. If so, a call of {@link #open} must follow. */
  public static synchronized boolean hasDisplay() {
    if (!started) {
      // JavaFX warns of being on the class path, which is no concern of the user's.
      TOOLKIT_LOG.setLevel(Level.SEVERE);
      try {
        Platform.startup(() -> {});
        Platform.setImplicitExit(false);
        started = true;
      } catch (RuntimeException | LinkageError _) {
        return false;
      }
    }
    return true;
  }

  private static void run(Path workspace, Consumer<Desk> first) {
    if (!hasDisplay()) {
      throw new Problem(
          "There is no display to open the window on, or its libraries (GTK 3 on Linux) are missing."
              + " Start Tragus from a desktop, or use its commands: see \"tragus --help\".");
    }
    try {
      Platform.runLater(Theme::preload);
      Lab lab = Lab.open(workspace);
      CompletableFuture.completedFuture(lab)
          .thenComposeAsync(
              opened -> {
                var stage = new Stage();
                return new MainWindow(stage, new SystemChoosers(stage)).show(opened, first);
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
}
