package tragus.report.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import tragus.evaluation.metrics.Unit;

class AxisTest {
  @Test
  void anAxisOfRatesCoversItsValuesAndHasATickAtEachEnd() {
    for (int least = 0; least <= 950; least++) {
      Axis axis = Axis.covering("", Unit.RATE, least / 1000.0, 1);
      List<Double> ticks = axis.ticks();
      assertThat(axis.low()).isBetween(0.0, least / 1000.0 + 1e-9);
      assertThat(ticks.getFirst()).isCloseTo(axis.low(), within(1e-9));
      assertThat(ticks.getLast()).isCloseTo(1, within(1e-9));
      assertThat(ticks).hasSizeBetween(3, 8);
    }
  }

  @Test
  void aDetAxisIsEvenInNormalDeviates() {
    // These rates lie three, two and no standard deviations below the mean.
    var axis = new Axis("", Unit.RATE, Axis.Scale.NORMAL, 0.00135, 0.5);
    assertThat(axis.fraction(0.02275)).isCloseTo(1 / 3.0, within(0.003));
    assertThat(axis.fraction(0)).isZero();
  }
}
