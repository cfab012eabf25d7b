package tragus.demo.synthetic.ear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tragus.core.sample.EarPose;
import tragus.core.sample.Located;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Side;
import tragus.recognition.ear.locate.EarLocator;

class SyntheticEarsTest {
  @ParameterizedTest
  @CsvSource({"1, LEFT", "2, RIGHT", "3, LEFT", "4, RIGHT", "5, LEFT", "6, RIGHT"})
  void theLocatorFindsTheEarWhereItIsSaidToBe(int person, Side side) {
    Sample.Ear ear = SyntheticEars.scan(person, 0, side);
    Located<EarPose> found = EarLocator.find(ear.scan(), null);

    assertThat(found.doubtful()).isFalse();
    assertThat(found.landmarks().side()).isEqualTo(side);
    assertThat(found.landmarks().column()).isCloseTo(ear.landmarks().column(), within(12.0));
    assertThat(found.landmarks().row()).isCloseTo(ear.landmarks().row(), within(12.0));
    assertThat(found.landmarks().degrees()).isCloseTo(ear.landmarks().degrees(), within(12.0));
  }

  @Test
  void aScanKeepsTheScannersConventions() {
    Sample.Ear ear = SyntheticEars.scan(1, 0, Side.LEFT);
    RangeScan scan = ear.scan();
    int column = (int) ear.landmarks().column();
    int row = (int) ear.landmarks().row();
    int cheek = column - 50;

    assertThat(new int[] {scan.width(), scan.height()}).containsExactly(640, 480);
    assertThat(scan.has(0, 0)).isFalse();
    Raster bowl = Raster.of(9, 9, (c, r) -> scan.z().at(column + c - 4, row + r - 4));
    assertThat(bowl.quantile(0.5))
        .isBetween(-2150f, -1750f)
        .isLessThan(scan.z().at(column - 16, row));
    assertThat(scan.x().at(cheek + 10, row) - scan.x().at(cheek, row))
        .isCloseTo(5.7f, within(0.6f));
    assertThat(scan.y().at(cheek, row - 10) - scan.y().at(cheek, row))
        .isCloseTo(5.7f, within(0.6f));
  }
}
