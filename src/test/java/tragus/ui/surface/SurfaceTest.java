package tragus.ui.surface;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import javafx.geometry.Point2D;
import javafx.geometry.Point3D;
import org.junit.jupiter.api.Test;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Stage;
import tragus.vision.Picture;

class SurfaceTest {
  private static final int WIDTH = 400;
  private static final int HEIGHT = 300;

  private final Surface hill = Hill.surface();

  private static PerspectiveProjection projection(Surface surface, Orbit orbit) {
    return PerspectiveProjection.of(surface, orbit, WIDTH, HEIGHT);
  }

  private int colourAt(Orbit orbit, Point3D point) {
    var request =
        new Renderer.RenderRequest(hill.fine, Colouring.PLAIN.of(hill, null), hill, orbit);
    Picture picture = GouraudShader.draw(request, WIDTH, HEIGHT);
    Point2D place = projection(hill, orbit).project(point);
    return picture.argb()[((int) place.getY()) * WIDTH + (int) place.getX()];
  }

  @Test
  void holesStayOpenAndFilledSurfaceLooksDifferent() {
    assertThat(colourAt(Orbit.HOME, new Point3D(-30, 30, 0))).isZero();
    int measured = colourAt(Orbit.HOME, hill.point(70, 180));
    int filled = colourAt(Orbit.HOME, hill.point(20, 180));
    assertThat(measured & 255).isLessThan(measured >> 16 & 255);
    assertThat(filled & 255).isGreaterThan(filled >> 16 & 255);
    assertThat(hill.describe(20, 180)).contains("not measured");
  }

  @Test
  void theSurfaceIsNotMirroredAndTurnsWithTheDrag() {
    Point3D top = hill.point(140, 100);
    Point2D before = projection(hill, Orbit.HOME).project(top);
    assertThat(before.getX()).isGreaterThan(WIDTH / 2.0);
    assertThat(projection(hill, Orbit.HOME).project(hill.point(100, 0)).getY())
        .isLessThan(HEIGHT / 4.0);
    assertThat(projection(hill, Orbit.HOME.turned(20, 0)).project(top).getX())
        .isGreaterThan(before.getX());
    assertThat(projection(hill, Orbit.HOME.turned(0, 20)).project(top).getY())
        .isGreaterThan(before.getY());
  }

  @Test
  void theSlopeThatFacesTheLightIsBrighter() {
    Point3D leftSlope = hill.point(120, 100);
    Point3D rightSlope = hill.point(160, 100);
    assertThat(colourAt(Orbit.HOME, leftSlope) & 255)
        .isGreaterThan(colourAt(Orbit.HOME, rightSlope) & 255);
    Orbit fromTheRight = Orbit.HOME.lit(80, 0);
    assertThat(colourAt(fromTheRight, leftSlope) & 255)
        .isLessThan(colourAt(fromTheRight, rightSlope) & 255);
  }

  @Test
  void pickingFindsThePointInFrontAtAnyAngle() {
    for (Orbit orbit : new Orbit[] {Orbit.HOME, Orbit.HOME.turned(-50, 20).zoomed(2, 0.1, 0)}) {
      Point2D place = projection(hill, orbit).project(hill.point(140, 100));
      assertThat(projection(hill, orbit).pick(hill.fine, place.getX(), place.getY()))
          .isEqualTo(100 * Hill.SIZE + 140);
    }
    assertThat(hill.describe(140, 100)).contains("Z 25.0 mm", "H −0.2500", "K 0.0250", "Peak");
  }

  @Test
  void zoomingKeepsWhatIsUnderTheCursor() {
    Point3D point = hill.point(30, 170);
    Point2D place = projection(hill, Orbit.HOME).project(point);
    Orbit closer =
        Orbit.HOME.zoomed(3, (place.getX() - WIDTH / 2.0) / HEIGHT, place.getY() / HEIGHT - 0.5);
    assertThat(projection(hill, closer).project(point).distance(place)).isLessThan(0.5);
  }

  @Test
  void theMeshForDraggingIsCoarser() {
    assertThat(hill.coarse.geometry().corners().length)
        .isLessThan(hill.fine.geometry().corners().length / 3);
  }

  @Test
  void aHoleThatCleaningFilledGetsItsPlaceAndIsMarked() {
    Raster whole = Raster.of(9, 9, (_, _) -> -1500);
    RangeScan read =
        RangeScan.onGrid(Raster.of(9, 9, (c, r) -> c == 4 && r == 4 ? Double.NaN : -1500), 2);
    Raster flat = whole.map(_ -> 5);
    Surface surface =
        Surface.ofScan(
            read,
            Map.of(
                Stage.SCAN_DEPTH, whole,
                Stage.SCAN_MEAN_CURVATURE, flat,
                Stage.SCAN_GAUSSIAN_CURVATURE, flat,
                Stage.SCAN_SURFACE_TYPES, flat));
    assertThat(surface.point(4, 4).getX()).isCloseTo(-1, within(1e-4));
    assertThat(surface.describe(4, 4)).contains("not measured");
    assertThat(surface.describe(3, 4)).doesNotContain("not measured");
  }
}
