package tragus.report.chart;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import tragus.evaluation.metrics.Curve;
import tragus.evaluation.metrics.Unit;
import tragus.report.pdf.VectorDrawing;
import tragus.report.pdf.VectorGraphics;

/**
 * Rates as lines, each in a band of one standard deviation over the splits.
 *
 * @param name for files and tabs, in letters and hyphens
 */
public record Chart(String name, String title, Axis x, Axis y, List<Series> series)
    implements VectorDrawing {
  private static final double PRINTED_TEXT = 7.5;

  public static Chart cmc(List<Series> series) {
    double ranks = Math.max(2, values(series, Curve::x).max().orElse(2));
    return new Chart(
        "cmc",
        "Right person by rank (CMC)",
        new Axis("Rank", Unit.COUNT, Axis.Scale.LINEAR, 1, ranks),
        upToAll("Hit rate", series),
        series);
  }

  public static Chart roc(List<Series> series) {
    return new Chart(
        "roc",
        "One-to-one comparisons (ROC)",
        rare("False accept rate", Axis.Scale.LOG, series, 1),
        upToAll("True accept rate", series),
        series);
  }

  /** The series hold false reject rates. */
  public static Chart det(List<Series> series) {
    double worst = values(series, Curve::y).max().orElse(0);
    double top = worst > 0.8 ? 0.95 : worst > 0.5 ? 0.8 : 0.5;
    return new Chart(
        "det",
        "Error trade-off (DET)",
        rare("False accept rate", Axis.Scale.NORMAL, series, 0.5),
        new Axis("False reject rate", Unit.RATE, Axis.Scale.NORMAL, 0.001, top),
        series);
  }

  public static Chart openSet(List<Series> series) {
    double worst = Math.clamp(banded(series, 1).max().orElse(1), 0.05, 1);
    return new Chart(
        "open-set",
        "Searches with a threshold (open set)",
        rare("Alerts for people not enrolled (FPIR)", Axis.Scale.LOG, series, 1),
        Axis.covering("Enrolled people missed (FNIR)", Unit.RATE, 0, worst),
        series);
  }

  public static Chart tippett(List<Series> series) {
    return new Chart(
        "tippett",
        "Likelihood ratios (Tippett)",
        across("log10 likelihood ratio", series),
        Axis.covering("Share with at least this ratio", Unit.RATE, 0, 1),
        series);
  }

  /** Rates against any setting. */
  public static Chart against(String name, String title, String setting, List<Series> series) {
    return new Chart(name, title, across(setting, series), upToAll("Rate", series), series);
  }

  @Override
  public void draw(VectorGraphics graphics, double left, double top, double width, double height) {
    new Plot(
            this,
            graphics,
            ChartColours.LIGHT,
            PRINTED_TEXT,
            new Plot.Box(left, top, width, height))
        .draw();
  }

  private static Axis across(String label, List<Series> series) {
    var range = values(series, Curve::x).summaryStatistics();
    return range.getCount() == 0
        ? Axis.covering(label, Unit.NUMBER, 0, 1)
        : Axis.covering(label, Unit.NUMBER, range.getMin(), range.getMax());
  }

  private static Axis upToAll(String label, List<Series> series) {
    double least = Math.clamp(banded(series, -1).min().orElse(0), 0, 0.95);
    return Axis.covering(label, Unit.RATE, least, 1);
  }

  private static Axis rare(String label, Axis.Scale scale, List<Series> series, double high) {
    double least = Math.min(0.1, values(series, Curve::x).min().orElse(0.1));
    return new Axis(label, Unit.RATE, scale, least, high);
  }

  private static DoubleStream values(List<Series> series, Function<Curve, double[]> which) {
    return series.stream().map(Series::curve).map(which).flatMapToDouble(Arrays::stream);
  }

  private static DoubleStream banded(List<Series> series, int side) {
    return values(
        series,
        c ->
            IntStream.range(0, c.size())
                .mapToDouble(i -> c.y()[i] + side * c.deviation()[i])
                .toArray());
  }
}
