package tragus.recognition.method;

import java.util.Locale;

/**
 * How closely two surfaces fit, beside what is usual. A gap alone misleads: strangers' ears also
 * come within a millimetre.
 *
 * @param millimetres the gap that a search scores
 * @param capMm the most that any point counts for in it
 * @param agreeing the share of the compared surface that lies within {@link #AGREES_MM}
 * @param squareCentimetres how much surface was compared
 */
public record GapFigures(
    double millimetres,
    double capMm,
    double agreeing,
    double squareCentimetres,
    Usual same,
    Usual strangers) {
  public static final double AGREES_MM = 1;

  /** Two separate scans of one ear differ by more than this. */
  private static final double COPY_MM = 0.05;

  /** What nine in ten pairs of one kind give. */
  public record Usual(double leastMm, double mostMm, double leastAgreeing, double mostAgreeing) {
    String inWords() {
      return String.format(
          Locale.ROOT,
          "%.2f to %.2f mm and %.0f to %.0f%%",
          leastMm,
          mostMm,
          100 * leastAgreeing,
          100 * mostAgreeing);
    }
  }

  public String inWords() {
    return String.format(
        Locale.ROOT,
        "Gap %.2f mm, %s. Of the %.0f cm² compared, %.0f%% agrees within %.0f mm.",
        millimetres,
        standing(),
        squareCentimetres,
        100 * agreeing,
        AGREES_MM);
  }

  public String usualInWords() {
    return "A gap allows for bending and noise, and counts no point as more than "
        + capMm
        + " mm. In simulated scans, the same ear usually gives "
        + same.inWords()
        + ", and strangers "
        + strangers.inWords()
        + ". The best of many strangers comes closer.";
  }

  private String standing() {
    if (millimetres < COPY_MM) {
      return "so close that one scan may be a copy of the other";
    }
    if (millimetres <= same.mostMm) {
      return agreeing > strangers.mostAgreeing
          ? "as close as scans of one ear usually are"
          : "as close as scans of one ear usually are, but over no more surface than strangers share";
    }
    if (millimetres > strangers.mostMm || agreeing < strangers.leastAgreeing) {
      return "a worse fit than strangers usually give";
    }
    return millimetres >= strangers.leastMm
        ? "as far apart as strangers usually are"
        : "between what one ear and strangers usually give";
  }
}
