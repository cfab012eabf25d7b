package tragus.ui.surface;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tragus.ui.FxTest;
import tragus.ui.kit.Images;
import tragus.vision.Picture;

/** What the 3D viewer must do, whichever renderer draws it. */
abstract class SurfaceViewerContract extends FxTest {
  private final SurfaceViewState state = new SurfaceViewState();
  private final Surface hill = Hill.surface();
  private SurfaceViewer viewer;
  private Node drawing;

  abstract Class<? extends Renderer> renderer();

  @BeforeEach
  void showTheHill() {
    show(
        () -> {
          viewer = new SurfaceViewer(desk, "Hill", state);
          viewer.show(hill);
          return viewer;
        });
    drawing = lookup((Node node) -> renderer().isInstance(node)).query();
  }

  @Test
  void drawsTheSurfaceAndDraggingTurnsIt() {
    Picture front = drawn();
    assertThat(Arrays.stream(front.argb()).filter(argb -> argb != 0).count())
        .isGreaterThan(front.argb().length / 4);
    assertThat(difference(front, expected(front))).isLessThan(0.02);

    moveTo(drawing).press(MouseButton.PRIMARY).moveBy(120, 30);
    assertThat(state.moving.get()).isTrue();
    release(MouseButton.PRIMARY);
    await(() -> !state.moving.get());

    assertThat(state.orbit().get().yaw()).isGreaterThan(40);
    Picture turned = drawn();
    assertThat(difference(turned, front)).isGreaterThan(0.1);
    assertThat(difference(turned, expected(turned))).isLessThan(0.02);

    clickOn(".reset");
    await(() -> state.orbit().get().equals(Orbit.HOME));
  }

  @Test
  void aClickPicksThePointUnderIt() {
    Picture size = drawn();
    Point2D top =
        PerspectiveProjection.of(hill, Orbit.HOME, size.width(), size.height())
            .project(hill.point(140, 100));
    clickOn(onFx(() -> drawing.localToScreen(top)));
    awaitText("Peak");
    assertThat(viewer.marked().get().distance(140, 100)).isLessThan(1.5);
  }

  private Picture drawn() {
    var clear = new SnapshotParameters();
    clear.setFill(Color.TRANSPARENT);
    return onFx(() -> Images.picture(drawing.snapshot(clear, null)));
  }

  private Picture expected(Picture size) {
    var request =
        new Renderer.RenderRequest(
            hill.fine, Colouring.PLAIN.of(hill, null), hill, state.orbit().get());
    return GouraudShader.draw(request, size.width(), size.height());
  }

  /** The share of pixels whose green differs visibly. */
  private static double difference(Picture a, Picture b) {
    int different = 0;
    for (int i = 0; i < a.argb().length; i++) {
      different += Math.abs((a.argb()[i] >> 8 & 255) - (b.argb()[i] >> 8 & 255)) > 12 ? 1 : 0;
    }
    return (double) different / a.argb().length;
  }
}
