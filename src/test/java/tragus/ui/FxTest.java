package tragus.ui;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.NodeQueryUtils;
import org.testfx.util.WaitForAsyncUtils;
import tragus.ui.jobs.Tasks;
import tragus.ui.kit.DialogLayer;
import tragus.ui.kit.Images;
import tragus.ui.kit.Layout;
import tragus.ui.kit.Theme;
import tragus.ui.kit.WindowContext;

/** A themed stage with real background threads, for tests that click. */
public abstract class FxTest extends ApplicationTest {
  protected final FakeChoosers choosers = new FakeChoosers();
  private final ExecutorService background = Executors.newCachedThreadPool();
  protected final WindowContext desk =
      new WindowContext(new Tasks(background, Platform::runLater), choosers, new Layout());
  protected Stage stage;

  @Override
  public void start(Stage primary) {
    stage = primary;
  }

  /** Builds the view on the window's thread and shows it. */
  protected void show(Supplier<Node> view) {
    interact(
        () -> {
          var scene = new Scene(new DialogLayer(view.get(), desk.dialogs(), () -> {}), 1280, 720);
          Theme.dress(scene, desk.layout());
          stage.setScene(scene);
          stage.setX(0);
          stage.setY(0);
          stage.show();
          stage.requestFocus();
        });
  }

  @AfterEach
  protected void stopBackgroundWork() {
    interact(desk.tasks()::cancelAll);
    background.close();
  }

  protected static <T> T onFx(Callable<T> read) {
    return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(read));
  }

  /** Waits until the condition, read on the window's thread, holds. The limit only ends a hang. */
  protected void await(BooleanSupplier condition) {
    try {
      WaitForAsyncUtils.waitFor(
          Long.getLong("tragus.patience", 90),
          TimeUnit.SECONDS,
          () -> onFx(condition::getAsBoolean));
    } catch (TimeoutException e) {
      new File("target").mkdirs();
      screenshot(Path.of("target", "never-" + getClass().getSimpleName() + ".png"));
      throw new AssertionError("It never happened. The window shows " + onFx(this::texts), e);
    }
    WaitForAsyncUtils.waitForFxEvents();
  }

  protected void awaitText(String part) {
    await(() -> shows(part));
  }

  protected boolean shows(String part) {
    return texts().stream().anyMatch(text -> text.contains(part));
  }

  /** Everything that can be read in the window. */
  protected List<String> texts() {
    return lookup((Node node) -> node instanceof Text && seen(node)).queryAllAs(Text.class).stream()
        .map(Text::getText)
        .toList();
  }

  private static boolean seen(Node node) {
    return NodeQueryUtils.isVisible().test(node);
  }

  protected void screenshot(Path file) {
    try {
      Files.write(file, onFx(() -> Images.picture(stage.getScene().snapshot(null))).png());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
