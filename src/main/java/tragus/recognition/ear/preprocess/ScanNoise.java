package tragus.recognition.ear.preprocess;

import tragus.core.sample.Raster;

/** Estimates the ripple that a scanner adds to skin, which is too broad to be smoothed away. */
public final class ScanNoise {
  /** The calmest part of a scan is the skin around the ear, where any ripple is the scanner's. */
  private static final double CALM_SHARE = 0.35;

  /** From the filter's response there to the noise's standard deviation. */
  private static final double GAIN = 5.5;

  /** More may as well be folds, and must not excuse a poor fit. */
  private static final double MOST_MM = 0.3;

  private ScanNoise() {}

  /** In millimetres. The filter is a fourth derivative, to which a head's even curve is flat. */
  public static double of(ScanPatch patch) {
    Raster fine = Gaps.smoothed(patch.points().z(), 1 / patch.pitch());
    Raster middle = Gaps.smoothed(fine, 1.5 / patch.pitch());
    Raster coarse = Gaps.smoothed(middle, 1.5 / patch.pitch());
    Raster ripple =
        Raster.of(
            fine.width(),
            fine.height(),
            (c, r) -> Math.abs(fine.at(c, r) - 2 * middle.at(c, r) + coarse.at(c, r)));
    return Math.min(MOST_MM, GAIN * ripple.quantile(CALM_SHARE));
  }
}
