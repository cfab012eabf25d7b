package tragus.ui;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.lab.Lab;
import tragus.ui.kit.Choosers;
import tragus.ui.kit.Controls;
import tragus.ui.kit.DialogLayer;
import tragus.ui.kit.Layout;
import tragus.ui.kit.Notice;
import tragus.ui.kit.Theme;
import tragus.ui.kit.WindowContext;
import tragus.ui.shared.ConnectDialog;

/** The stage: its size and title, and the workspaces that pass through it. */
final class MainWindow implements Shell.Host {
  private final Stage stage;
  private final Choosers choosers;
  private final Consumer<Lab> opened;
  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
  private CompletableFuture<?> earlierSessions = CompletableFuture.completedFuture(true);
  private @Nullable OpenWorkspace session;

  /** {@code opened} hears of each workspace that comes into view. */
  MainWindow(Stage stage, Choosers choosers, Consumer<Lab> opened) {
    this.opened = opened;
    this.stage = stage;
    this.choosers = choosers;
  }

  /** The result completes once the window has closed and its workspace is safe. */
  CompletableFuture<Boolean> show(Lab lab) {
    OpenWorkspace begun = begin(lab);
    Layout layout = begun.desk.layout();
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    stage.setMinWidth(Math.min(1100, screen.getWidth()));
    stage.setMinHeight(Math.min(620, screen.getHeight()));
    stage.setWidth(
        Math.clamp(layout.number("width", 1440), stage.getMinWidth(), screen.getWidth()));
    stage.setHeight(
        Math.clamp(layout.number("height", 900), stage.getMinHeight(), screen.getHeight()));
    stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
    stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 2);
    stage.setMaximized(layout.number("maximised", 0) == 1);
    stage.getIcons().setAll(new Image("/icons/tragus-256.png"), new Image("/icons/tragus-32.png"));
    stage.setOnCloseRequest(
        request -> {
          request.consume();
          quit();
        });
    Thread.currentThread()
        .setUncaughtExceptionHandler((_, fault) -> tell("Something went wrong", fault));
    stage.show();
    return closed;
  }

  @Override
  public void quit() {
    OpenWorkspace current = session();
    current.askToLeave(
        () -> {
          end(current);
          stage.hide();
          Thread.currentThread().setUncaughtExceptionHandler(null);
          var _ =
              earlierSessions.whenComplete(
                  (_, fault) -> {
                    if (fault == null) {
                      closed.complete(true);
                    } else {
                      closed.completeExceptionally(fault);
                    }
                  });
        });
  }

  @Override
  public void switchTo(Path workspace) {
    OpenWorkspace current = session();
    current.desk.dialogs().close();
    if (workspace
        .toAbsolutePath()
        .normalize()
        .equals(current.lab.folder().toAbsolutePath().normalize())) {

      return;
    }
    current.askToLeave(
        () ->
            current
                .desk
                .tasks()
                .submit(
                    () -> Lab.open(workspace),
                    this::replaceBy,
                    fault -> tell("The workspace did not open", fault)));
  }

  @Override
  public void connect(String address, String problem) {
    OpenWorkspace current = session();
    current.askToLeave(() -> ConnectDialog.show(current.desk, address, problem, this::replaceBy));
  }

  private void replaceBy(Lab lab) {
    OpenWorkspace current = session();
    end(current);
    begin(lab).desk.layout().dark().set(current.desk.layout().dark().get());
  }

  OpenWorkspace session() {
    return Objects.requireNonNull(session);
  }

  private OpenWorkspace begin(Lab lab) {
    var next = new OpenWorkspace(lab, choosers, this);
    session = next;
    opened.accept(lab);

    var root = new DialogLayer(next.shell, next.desk.dialogs(), next.shell::focusScreen);
    Scene before = stage.getScene();
    var scene =
        before == null ? new Scene(root) : new Scene(root, before.getWidth(), before.getHeight());
    Theme.dress(scene, next.desk.layout());
    stage.setScene(scene);
    stage.setTitle("Tragus – " + WindowLauncher.nameOf(lab));
    return next;
  }

  private void end(OpenWorkspace ended) {
    Layout layout = ended.desk.layout();
    layout.put("maximised", stage.isMaximized() ? 1 : 0);
    if (!stage.isMaximized()) {
      layout.put("width", stage.getWidth());
      layout.put("height", stage.getHeight());
    }
    ended.stop();
    earlierSessions = earlierSessions.thenRunAsync(ended::close);
  }

  private void tell(String title, Throwable fault) {
    WindowContext desk = session().desk;
    VBox content = Controls.column(new Notice(Notice.Tone.ERROR, Problem.explained(fault)));
    content.setPrefWidth(460);
    desk.dialogs().show(title, content, Controls.button("Close", desk.dialogs()::close));
  }
}
