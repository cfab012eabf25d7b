package tragus.evaluation.metrics;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** What a figure is, which decides how it is printed. */
public enum Unit {
  /** A fraction, printed as a percentage. */
  RATE,
  SECONDS,
  COUNT,
  NUMBER;

  /** The figure for people to read; a dash where there is none. */
  public String format(double value) {
    if (!Double.isFinite(value)) {
      return "–";
    }
    return switch (this) {
      case RATE -> percent(value) + "%";
      case SECONDS -> value < 1 ? digits(1000 * value, 3) + " ms" : digits(value, 3) + " s";
      case COUNT -> String.format(Locale.ROOT, "%,.0f", value);
      case NUMBER -> digits(value, 4);
    };
  }

  /** The mean, and the deviation where there were several splits. */
  public String format(Spread spread) {
    if (!(spread.deviation() > 0)) {
      return format(spread.mean());
    }
    return this == RATE
        ? percent(spread.mean()) + " ± " + format(spread.deviation())
        : format(spread.mean()) + " ± " + format(spread.deviation());
  }

  /** Never rounds a rare error to none, nor nearly all to all. */
  private static String percent(double rate) {
    double toEdge = Math.min(rate, 1 - rate);
    int decimals = toEdge > 1e-12 ? Math.max(1, (int) Math.ceil(-Math.log10(toEdge) - 2.001)) : 1;
    return String.format(Locale.ROOT, "%." + decimals + "f", 100 * rate);
  }

  private static String digits(double value, int digits) {
    return BigDecimal.valueOf(value)
        .round(new MathContext(digits))
        .stripTrailingZeros()
        .toPlainString();
  }
}
