package tragus.recognition.face.align;

import tragus.core.sample.Raster;
import tragus.vision.Filters;

/**
 * A head that is nobody's: an ellipsoid with a nose. Lengths are in eye distances, from the point
 * between the eyes, with y running down and depth toward the viewer.
 */
public final class GenericHead {
  /** The depth under each pixel of a {@link FaceCrop}, which is 0 at the eyes. */
  private static final Raster DEPTH = depths();

  private GenericHead() {}

  public static double depth(double x, double y) {
    return DEPTH.between(FaceCrop.column(x), FaceCrop.row(y));
  }

  private static Raster depths() {
    Raster smooth = Filters.gaussian(FaceCrop.draw((x, y) -> skull(x, y) + nose(x, y)), 3);
    double atEyes = smooth.between(FaceCrop.column(0.5), FaceCrop.row(0));
    return smooth.map(depth -> depth - atEyes);
  }

  private static double skull(double x, double y) {
    return 1.35 * Math.sqrt(Math.max(0, 1 - square(x / 1.3) - square((y - 0.15) / 2.1)));
  }

  private static double nose(double x, double y) {
    double tip = 0.62;
    double ridge = y < tip ? Math.max(0, (y + 0.15) / (tip + 0.15)) : bell((y - tip) / 0.13);
    return (0.08 + 0.3 * ridge)
        * bell(x / (0.11 + 0.1 * Math.clamp(y, 0, 0.7)))
        * bell(Math.max(0, Math.abs(y - 0.3) - 0.5) / 0.5);
  }

  /** It is 1 at 0, and has fallen to 1/e at 1. */
  public static double bell(double value) {
    return Math.exp(-value * value);
  }

  private static double square(double value) {
    return value * value;
  }
}
