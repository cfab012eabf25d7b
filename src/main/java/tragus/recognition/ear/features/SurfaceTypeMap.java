package tragus.recognition.ear.features;

import tragus.core.sample.Raster;

/** The surface type (ST) of each pixel, from the signs of its curvatures: the paper's table I. */
public final class SurfaceTypeMap {
  // A standardised curvature within these bands counts as zero, as the paper's appendix describes.
  private static final double MEAN_ZERO_BAND = 0.030;
  private static final double GAUSSIAN_ZERO_BAND = 0.015;

  private SurfaceTypeMap() {}

  /** From 1 to 9, numbered as in {@link tragus.core.sample.SurfaceType}. */
  public static Raster of(Curvature curvature) {
    Raster mean = curvature.mean();
    return Raster.of(
        mean.width(),
        mean.height(),
        (c, r) ->
            1
                + 3 * (1 + sign(mean.at(c, r), MEAN_ZERO_BAND))
                + (1 - sign(curvature.gaussian().at(c, r), GAUSSIAN_ZERO_BAND)));
  }

  private static int sign(float value, double zeroBand) {
    return value > zeroBand ? 1 : value < -zeroBand ? -1 : 0;
  }
}
