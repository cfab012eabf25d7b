package tragus.report.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import tragus.evaluation.metrics.Curve;
import tragus.evaluation.metrics.Findings;
import tragus.evaluation.metrics.Measures;
import tragus.evaluation.metrics.Ratios;
import tragus.evaluation.metrics.ResultTable;
import tragus.evaluation.metrics.Unit;
import tragus.report.chart.Chart;
import tragus.report.chart.Series;

/** The charts that an evaluation's data can fill. */
public final class Charts {
  private Charts() {}

  public static List<Chart> of(Findings findings) {
    List<Measures> methods = findings.methods();
    List<Chart> charts = new ArrayList<>();
    charts.add(Chart.cmc(series(methods, Measures::cmc)));
    charts.add(Chart.roc(series(methods, Measures::roc)));
    charts.add(Chart.det(series(methods, measures -> measures.roc().complement())));
    charts.add(Chart.openSet(series(methods, Measures::openSet)));
    Ratios ratios = findings.ratios();
    if (ratios != null) {
      charts.add(
          Chart.tippett(
              List.of(
                  new Series("Same person", ratios.tippettSame()),
                  new Series("Different people", ratios.tippettDifferent()))));
    }
    findings.evaluation().tables().stream()
        .filter(Charts::isPlotted)
        .map(Charts::plot)
        .forEach(charts::add);
    return charts.stream().filter(chart -> !chart.series().isEmpty()).toList();
  }

  private static List<Series> series(List<Measures> methods, Function<Measures, Curve> curve) {
    return methods.stream()
        .map(measures -> new Series(measures.method(), curve.apply(measures)))
        .filter(series -> series.curve().size() > 0)
        .toList();
  }

  private static boolean isPlotted(ResultTable table) {
    return table.rows().size() > 1
        && table.rows().stream().allMatch(row -> row.label().matches("-?\\d+(\\.\\d+)?"));
  }

  private static Chart plot(ResultTable table) {
    double[] x =
        table.rows().stream().mapToDouble(row -> Double.parseDouble(row.label())).toArray();
    List<Series> series =
        IntStream.range(0, table.columns().size())
            .filter(column -> table.columns().get(column).unit() == Unit.RATE)
            .mapToObj(
                column ->
                    new Series(
                        table.columns().get(column).name(),
                        Curve.of(
                            x, table.rows().stream().map(row -> row.cells().get(column)).toList())))
            .filter(one -> one.curve().size() > 0)
            .toList();
    return Chart.against(FileNames.of(table.title()), table.title(), table.rowHeading(), series);
  }
}
