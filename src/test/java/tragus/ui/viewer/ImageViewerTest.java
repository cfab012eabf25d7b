package tragus.ui.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.input.MouseButton;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.io.image.ImageFile;
import tragus.ui.FxTest;

class ImageViewerTest extends FxTest {
  private ImageViewer left;
  private ImageViewer right;

  @BeforeEach
  void showTwoLinkedRamps() {
    show(
        () -> {
          var viewport = new Viewport();
          left = new ImageViewer(desk, "Left", viewport);
          right = new ImageViewer(desk, "Right", viewport);
          left.show(ViewerImage.grey(Raster.of(50, 50, (c, _) -> c / 50.0)));
          right.show(ViewerImage.grey(Raster.of(50, 50, (_, r) -> r / 50.0)));
          return new ViewerGrid(left, right);
        });
  }

  private double zoomOf(ImageViewer viewer) {
    return onFx(() -> viewer.onScreen(1, 0).distance(viewer.onScreen(0, 0)));
  }

  @Test
  void zoomsAtTheCursorPansAndReadsOutInBothViewers() {
    double fitted = zoomOf(left);
    Point2D cursor = onFx(() -> left.onScreen(10, 30));
    moveTo(cursor);
    awaitText("10, 30:  0.200");
    awaitText("10, 30:  0.600");

    scroll(3, VerticalDirection.UP);
    assertThat(zoomOf(left)).isNotEqualTo(fitted);
    assertThat(zoomOf(right)).isCloseTo(zoomOf(left), Assertions.within(0.01));
    assertThat(onFx(() -> left.onScreen(10, 30)).distance(cursor)).isLessThan(2);

    press(MouseButton.PRIMARY).moveBy(60, 0).release(MouseButton.PRIMARY);
    assertThat(onFx(() -> left.onScreen(10, 30)).distance(cursor.add(60, 0))).isLessThan(2);

    clickOn("1:1");
    assertThat(zoomOf(right)).isCloseTo(1, Assertions.within(0.01));
    clickOn(".fit");
    assertThat(zoomOf(left)).isEqualTo(fitted);
  }

  @Test
  void savesTheViewAndSaysWhenItCannot(@TempDir Path folder) {
    choosers.willChoose(folder.resolve("missing/view.png"));
    clickOn(".save-view");
    awaitText("Cannot save");

    Path file = folder.resolve("view.png");
    choosers.willChoose(file);
    clickOn(".save-view");
    await(() -> Files.exists(file));
    stopBackgroundWork();
    Raster saved = ImageFile.read(file, Modality.PHOTO);
    int middle = saved.height() / 2;
    assertThat(saved.at(saved.width() * 3 / 4, middle) - saved.at(saved.width() / 4, middle))
        .isGreaterThan(0.4f);
  }
}
