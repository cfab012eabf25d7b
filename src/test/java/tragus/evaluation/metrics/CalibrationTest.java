package tragus.evaluation.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class CalibrationTest {
  @Test
  void normalScoresGiveTheRatioOfTheirDensities() {
    // For unit normals 2 apart, ln LR = 2 * score - 2.
    Calibration calibration = Calibration.fit(Roc.of(ScoreTables.normal(1500, 1500, 2, 3)));
    assertThat(calibration.log10Ratio(1)).isCloseTo(0, within(0.05));
    assertThat(calibration.log10Ratio(2.5)).isCloseTo(3 / Math.log(10), within(0.1));
  }

  @Test
  void noRatioGoesBeyondWhatItsProbesSupport() {
    Calibration calibration = Calibration.fit(Roc.of(ScoreTables.normal(40, 5000, 30, 1)));
    assertThat(calibration.log10Ratio(1e6)).isBetween(1.0, Math.log10(40));
    assertThat(calibration.log10Ratio(-1e6)).isBetween(-Math.log10(40), -1.0);
  }

  @Test
  void scoresThatSayNothingGiveARatioOfOne() {
    Ratios ratios = Ratios.heldOut(ScoreTables.normal(200, 200, 0, 5)).orElseThrow();
    assertThat(ratios.cllr()).isCloseTo(1, within(0.01));
  }

  @Test
  void heldOutRatiosCostLittleMoreThanTheirMinimum() {
    Ratios ratios = Ratios.heldOut(ScoreTables.normal(600, 600, 3, 2)).orElseThrow();
    assertThat(ratios.cllr() - ratios.minimumCllr()).isBetween(0.0, 0.03);
    assertThat(ratios.cllr()).isCloseTo(0.24, within(0.04));
  }

  @Test
  void theMinimumPoolsTiesAndInversions() {
    assertThat(new Ratios(new double[] {3, 3}, new double[] {3}).minimumCllr()).isOne();
    assertThat(new Ratios(new double[] {-5}, new double[] {-9}).minimumCllr()).isZero();
    assertThat(new Ratios(new double[] {1, 3}, new double[] {0, 2}).minimumCllr()).isEqualTo(0.5);
  }

  @Test
  void tooFewPeopleGiveNoRatios() {
    assertThat(Ratios.heldOut(ScoreTables.normal(9, 100, 3, 1))).isEmpty();
  }
}
