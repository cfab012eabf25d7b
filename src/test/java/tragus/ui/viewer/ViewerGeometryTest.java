package tragus.ui.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;
import tragus.core.sample.Grid;
import tragus.core.sample.Raster;

class ViewerGeometryTest {
  private static final Grid BLOCKS = new Grid(3, 3, 10, 10, 6, 9);

  @Test
  void findsTheBlockUnderAPointUpToItsEdges() {
    assertThat(Cells.nearest(BLOCKS, new Point2D(2.4, 3))).isEqualTo(-1);
    assertThat(Cells.nearest(BLOCKS, new Point2D(12.4, 3))).isZero();
    assertThat(Cells.nearest(BLOCKS, new Point2D(12.6, 13))).isEqualTo(7);
    assertThat(Cells.nearest(BLOCKS, new Point2D(62.6, 13))).isEqualTo(-1);
  }

  @Test
  void countsTheTypesOfOneBlock() {
    Raster types = Raster.of(65, 96, (c, _) -> c < 16 ? 1 : 9);
    assertThat(Cells.typeCounts(types, BLOCKS, 1)).containsExactly(30, 0, 0, 0, 0, 0, 0, 0, 70);
  }

  @Test
  void alignsTheEyesOfAnyTwoFaces() {
    ViewerImage image = ViewerImage.grey(Raster.of(4, 4, (_, _) -> 0));
    var tilted = image.alignedBy(new Point2D(10, 20), new Point2D(70, 50)).placement();
    var level = image.alignedBy(new Point2D(300, 400), new Point2D(520, 400)).placement();
    assertThat(tilted.transform(10, 20).distance(level.transform(300, 400))).isLessThan(1e-6);
    assertThat(tilted.transform(70, 50).distance(level.transform(520, 400))).isLessThan(1e-6);
  }
}
