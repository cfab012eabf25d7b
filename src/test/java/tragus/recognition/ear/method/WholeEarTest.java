package tragus.recognition.ear.method;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import tragus.core.sample.EarPose;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Side;

class WholeEarTest {
  /** A slope that rises toward the ear's top, which lies 30° clockwise from the scan's. */
  @Test
  void aTurnedEarStandsUprightInBothItsPointsAndItsGrid() {
    double turn = Math.toRadians(30);
    Raster depth =
        Raster.of(
            400, 400, (c, r) -> 0.05 * ((c - 200) * Math.sin(turn) + (200 - r) * Math.cos(turn)));
    WholeEar whole =
        WholeEar.of(
            new Sample.Ear(RangeScan.onGrid(depth, 0.5), new EarPose(200, 200, 30, Side.LEFT)));

    Raster grid = whole.depth();
    assertThat(grid.at(10, 50)).isCloseTo(grid.at(140, 50), within(0.01f));
    assertThat(grid.at(70, 0)).isCloseTo(4.8f, within(0.05f));
    RangeScan points = whole.points();
    assertThat(points.y().quantile(1)).isCloseTo(48, within(0.5f));
    assertThat(points.z().quantile(1)).isCloseTo(4.8f, within(0.05f));
    assertThat(points.x().quantile(0)).isCloseTo(-17, within(0.5f));
  }
}
