package tragus.report.chart;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tragus.evaluation.metrics.Curve;
import tragus.report.pdf.VectorGraphics;

/** A chart laid out in a box: title above, legend below, and every length in units of its text. */
public final class Plot {
  public record Box(double left, double top, double width, double height) {
    public double right() {
      return left + width;
    }

    public double bottom() {
      return top + height;
    }
  }

  /** A legend entry's place, from the legend's top left. */
  private record LegendEntry(String name, double x, int row) {}

  /** A line with no more points than this shows each of them. */
  private static final int FEW_POINTS = 12;

  private final Chart chart;
  private final VectorGraphics graphics;
  private final ChartColours colours;
  private final double em;
  private final Box box;
  private final Box area;
  private final List<LegendEntry> legend = new ArrayList<>();

  public Plot(
      Chart chart, VectorGraphics graphics, ChartColours colours, double textSize, Box box) {
    this.chart = chart;
    this.graphics = graphics;
    this.colours = colours;
    this.em = textSize;
    this.box = box;
    double left = 5.6 * em;
    double width = box.width - left - 1.8 * em;
    int rows = layOutLegend(width);
    double top = 2.6 * em;
    double below = (4.2 + 1.5 * rows) * em;
    area = new Box(box.left + left, box.top + top, width, Math.max(em, box.height - top - below));
  }

  /** The part inside the axes. */
  public Box area() {
    return area;
  }

  public double x(double value) {
    return area.left + area.width * chart.x().fraction(value);
  }

  public double y(double value) {
    return area.bottom() - area.height * chart.y().fraction(value);
  }

  public void draw() {
    String title = shortened(chart.title(), 1.12 * em, box.right() - area.left);
    graphics.text(title, area.left, box.top + 1.4 * em, 1.12 * em, colours.text());
    drawAxes();
    for (int series = 0; series < legend.size(); series++) {
      drawBand(series);
    }
    // Backwards, so that the headline lies on top.
    for (int series = legend.size() - 1; series >= 0; series--) {
      drawLine(series);
    }
    for (int series = 0; series < legend.size(); series++) {
      LegendEntry key = legend.get(series);
      double x = area.left + key.x;
      double y = area.bottom() + (4.4 + 1.5 * key.row) * em;
      stroke(series, new double[] {x, x + 2.2 * em}, new double[] {y, y});
      graphics.text(key.name, x + 2.7 * em, y + 0.35 * em, em, colours.text());
    }
  }

  public void dot(double x, double y, double radius, int argb) {
    double[] xs = new double[16];
    double[] ys = new double[16];
    Arrays.setAll(xs, i -> x + radius * Math.cos(i * Math.PI / 8));
    Arrays.setAll(ys, i -> y + radius * Math.sin(i * Math.PI / 8));
    graphics.fill(xs, ys, argb);
  }

  private int layOutLegend(double width) {
    double x = 0;
    int row = 0;
    for (Series series : chart.series()) {
      String name = shortened(series.name(), em, width - 2.7 * em);
      double needed = 2.7 * em + graphics.width(name, em);
      if (x > 0 && x + needed > width) {
        x = 0;
        row++;
      }
      legend.add(new LegendEntry(name, x, row));
      x += needed + 1.4 * em;
    }
    return row + 1;
  }

  private String shortened(String text, double size, double width) {
    String shown = text;
    int kept = Math.min(200, text.codePointCount(0, text.length()));
    while (kept > 1 && graphics.width(shown, size) > width) {
      shown = text.substring(0, text.offsetByCodePoints(0, --kept)) + "…";
    }
    return shown;
  }

  private void drawAxes() {
    double hair = 0.07 * em;
    double taken = Double.NEGATIVE_INFINITY;
    for (double tick : chart.x().ticks()) {
      String label = chart.x().tickLabel(tick);
      double half = graphics.width(label, em) / 2;
      graphics.rule(x(tick), area.top, x(tick), area.bottom(), colours.grid(), hair);
      if (x(tick) - half > taken) {
        graphics.text(label, x(tick) - half, area.bottom() + 1.4 * em, em, colours.muted());
        taken = x(tick) + half + 0.4 * em;
      }
    }
    for (double tick : chart.y().ticks()) {
      String label = chart.y().tickLabel(tick);
      graphics.rule(area.left, y(tick), area.right(), y(tick), colours.grid(), hair);
      double left = area.left - 0.5 * em - graphics.width(label, em);
      graphics.text(label, left, y(tick) + 0.35 * em, em, colours.muted());
    }
    graphics.rule(area.left, area.bottom(), area.right(), area.bottom(), colours.muted(), hair);
    String across = chart.x().label();
    double left = area.left + (area.width - graphics.width(across, em)) / 2;
    graphics.text(across, left, area.bottom() + 2.9 * em, em, colours.muted());
    String upward = chart.y().label();
    double bottom = area.bottom() - (area.height - graphics.width(upward, em)) / 2;
    graphics.textUpward(upward, box.left + 1.3 * em, bottom, em, colours.muted());
  }

  private void drawBand(int series) {
    Curve curve = chart.series().get(series).curve();
    if (Arrays.stream(curve.deviation()).noneMatch(deviation -> deviation > 0)) {
      return;
    }
    int count = curve.size();
    double[] xs = new double[2 * count];
    double[] ys = new double[2 * count];
    for (int i = 0; i < count; i++) {
      int back = 2 * count - 1 - i;
      xs[i] = x(curve.x()[i]);
      xs[back] = xs[i];
      ys[i] = y(curve.y()[i] + curve.deviation()[i]);
      ys[back] = y(curve.y()[i] - curve.deviation()[i]);
    }
    graphics.fill(xs, ys, colours.band(series));
  }

  private void drawLine(int series) {
    Curve curve = chart.series().get(series).curve();
    double[] xs = Arrays.stream(curve.x()).map(this::x).toArray();
    double[] ys = Arrays.stream(curve.y()).map(this::y).toArray();
    if (xs.length > 1) {
      stroke(series, xs, ys);
    }
    for (int i = 0; i < xs.length && xs.length <= FEW_POINTS; i++) {
      dot(xs[i], ys[i], 0.26 * em, colours.line(series));
    }
  }

  private void stroke(int series, double[] xs, double[] ys) {
    double width = 0.17 * em;
    graphics.line(xs, ys, colours.line(series), width, ChartColours.dashes(series, width));
  }
}
