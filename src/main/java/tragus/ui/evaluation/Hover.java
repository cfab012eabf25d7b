package tragus.ui.evaluation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tragus.evaluation.metrics.Curve;
import tragus.evaluation.metrics.Spread;
import tragus.report.chart.Chart;

/** The measured place on a chart that is nearest the cursor, and each line's value there. */
record Hover(double x, List<Value> values) {
  record Value(int series, Spread rate) {}

  /** The cursor's place runs from 0 at the left axis to 1 at the right. */
  static Optional<Hover> at(Chart chart, double place) {
    return chart.series().stream()
        .flatMapToDouble(series -> Arrays.stream(series.curve().x()))
        .filter(x -> x >= chart.x().low() * (1 - 1e-9) || chart.x().low() <= 0)
        .filter(x -> x <= chart.x().high())
        .boxed()
        .min(Comparator.comparingDouble(x -> Math.abs(chart.x().fraction(x) - place)))
        .map(x -> new Hover(x, values(chart, x)));
  }

  private static List<Value> values(Chart chart, double x) {
    List<Value> values = new ArrayList<>();
    for (int series = 0; series < chart.series().size(); series++) {
      Curve curve = chart.series().get(series).curve();
      for (int point = 0; point < curve.size(); point++) {
        if (curve.x()[point] == x) {
          values.add(new Value(series, curve.at(point)));
        }
      }
    }
    return values;
  }
}
