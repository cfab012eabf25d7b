package tragus.report.chart;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import tragus.evaluation.metrics.Unit;

/** One side of a chart, from its lowest value to its highest. */
public record Axis(String label, Unit unit, Scale scale, double low, double high) {
  public enum Scale {
    LINEAR,
    LOG,
    /** Normal deviates, on which normally distributed scores give a straight DET curve. */
    NORMAL
  }

  private static final double[] NORMAL_TICKS = {
    1e-6, 1e-5, 1e-4, 1e-3, 0.01, 0.05, 0.2, 0.5, 0.8, 0.95
  };

  /** A linear axis over the range, widened to round numbers. */
  static Axis covering(String label, Unit unit, double least, double most) {
    double low = most > least ? least : least - 1;
    double high = most > least ? most : most + 1;
    double step = step(high - low);
    double from = Math.floor(low / step + 1e-9) * step;
    double to = Math.ceil(high / step - 1e-9) * step;
    return step(to - from) > 1.5 * step
        ? covering(label, unit, from, to)
        : new Axis(label, unit, Scale.LINEAR, from, to);
  }

  /** How far along the value lies, from 0 to 1. One beyond the axis lies at its end. */
  public double fraction(double value) {
    return (stretched(Math.clamp(value, low, high)) - stretched(low))
        / (stretched(high) - stretched(low));
  }

  List<Double> ticks() {
    DoubleStream all =
        switch (scale) {
          case NORMAL -> DoubleStream.of(NORMAL_TICKS);
          case LOG ->
              DoubleStream.iterate(-9, power -> power < 9, power -> power + 1)
                  .map(power -> Math.pow(10, power));
          case LINEAR -> linearTicks().stream().mapToDouble(tick -> tick);
        };
    return all.filter(tick -> tick >= low - 1e-12 && tick <= high + 1e-12).boxed().toList();
  }

  String tickLabel(double tick) {
    return unit == Unit.RATE ? Unit.NUMBER.format(100 * tick) + "%" : unit.format(tick);
  }

  private List<Double> linearTicks() {
    double step = unit == Unit.COUNT ? Math.max(1, step(high - low)) : step(high - low);
    List<Double> ticks = new ArrayList<>(unit == Unit.COUNT && step > 1 ? List.of(low) : List.of());
    for (long i = (long) Math.ceil(low / step - 1e-9); i * step <= high + 1e-9; i++) {
      ticks.add(BigDecimal.valueOf(step).multiply(BigDecimal.valueOf(i)).doubleValue());
    }
    return ticks;
  }

  /** 1, 2 or 5 times a power of ten, for three to seven intervals. */
  private static double step(double range) {
    double power = Math.pow(10, Math.floor(Math.log10(range / 7)));
    return DoubleStream.of(1, 2, 5, 10)
        .map(times -> times * power)
        .filter(step -> range / step <= 7 + 1e-9)
        .findFirst()
        .orElse(10 * power);
  }

  private double stretched(double value) {
    return switch (scale) {
      case LINEAR -> value;
      case LOG -> Math.log(value);
      case NORMAL -> deviate(value);
    };
  }

  /** Hastings's approximation of the normal quantile, good to 0.003: far finer than a line. */
  private static double deviate(double rate) {
    double t = Math.sqrt(-2 * Math.log(Math.min(rate, 1 - rate)));
    double tail = t - (2.30753 + 0.27061 * t) / (1 + 0.99229 * t + 0.04481 * t * t);
    return rate < 0.5 ? -tail : tail;
  }
}
