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
import tragus.lab.Lab;
import tragus.lab.LastWorkspace;
import tragus.lab.Location;
import tragus.ui.kit.Theme;

/** The way into the window. It opens once in a run. */
public final class WindowLauncher {
  // Held here, since a logger that nobody holds forgets its level.
  private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

  private WindowLauncher() {}

  /** Shows the workspace, and returns when the window has closed. */
  public static void open(Location workspace) {
    startToolkit();
    try {
      Platform.runLater(Theme::preload);
      try {
        show(workspace.open(), _ -> {});
      } catch (Problem unopened) {
        if (!workspace.isShared()) {
          throw unopened;
        }
        show(
            Lab.open(Lab.defaultFolder()),
            // That the server wants a password is no fault, and the dialog asks for it.
            window ->
                window.connect(
                    workspace.toString(),
                    unopened.code() == Problem.Code.SIGN_IN ? "" : unopened.getMessage()));
      }
    } catch (CompletionException e) {
      throw new Problem(Problem.explained(Objects.requireNonNullElse(e.getCause(), e)), e);
    } finally {
      Platform.exit();
    }
  }

  private static void show(Lab lab, Consumer<MainWindow> then) {
    CompletableFuture.completedFuture(lab)
        .thenComposeAsync(
            opened -> {
              var stage = new Stage();
              var window =
                  new MainWindow(stage, new SystemChoosers(stage), LastWorkspace.usual()::remember);
              CompletableFuture<Boolean> closed = window.show(opened);
              then.accept(window);
              return closed;
            },
            Platform::runLater)
        .join();
  }

  static String nameOf(Lab lab) {
    if (lab.isShared()) {
      return lab.name().replaceAll("^[^@]*@|:5432(?=/)|\\?.*", "");
    }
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
