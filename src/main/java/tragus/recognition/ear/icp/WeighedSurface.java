package tragus.recognition.ear.icp;

import tragus.core.sample.Raster;
import tragus.recognition.ear.preprocess.Gaps;
import tragus.recognition.ear.preprocess.MillimetreGrid;
import tragus.vision.Filters;
import tragus.vision.Vector3;

/**
 * A surface with what its scanner may have done to each point.
 *
 * @param rise how far the point would rise if the surface were blurred
 * @param trust from 0 to 1. It is low where the scanner saw the surface at a slant, and beside a
 *     gap, where a blurring scanner mixes skin with hair or with what lies behind a fold.
 */
record WeighedSurface(EarSurface surface, Raster rise, Raster trust) {
  private static final MillimetreGrid GRID = EarSurface.GRID;
  private static final double BLUR_MM = 1;
  private static final double MOST_BLURRED_MM = 3;
  private static final double NEAR_A_GAP_MM = 4;
  private static final double LEAST_FACING = 0.05;

  static WeighedSurface of(EarSurface surface) {
    Raster depth = surface.depth();
    // A rim is also blurred with the drop behind it, which was not measured.
    Raster filled = Gaps.filled(depth);
    Raster blurred = Filters.gaussian(filled, BLUR_MM / GRID.pitch());
    Raster around = Filters.gaussian(Gaps.known(depth), NEAR_A_GAP_MM / GRID.pitch());
    return new WeighedSurface(
        surface,
        Raster.of(
            depth.width(),
            depth.height(),
            (c, r) ->
                Math.clamp(blurred.at(c, r) - filled.at(c, r), -MOST_BLURRED_MM, MOST_BLURRED_MM)),
        Raster.of(
            depth.width(),
            depth.height(),
            (c, r) -> around.at(c, r) * around.at(c, r) * facing(surface, c, r)));
  }

  /** The cosine between the surface's normal and the direction to the scanner. */
  private static double facing(EarSurface surface, int column, int row) {
    double slopeX = slope(surface.depth(), column, row, 1, 0);
    double slopeY = slope(surface.depth(), column, row, 0, -1);
    Vector3 toScanner = surface.toScanner();
    return Math.max(
        LEAST_FACING,
        (toScanner.z() - slopeX * toScanner.x() - slopeY * toScanner.y())
            / Math.sqrt(1 + slopeX * slopeX + slopeY * slopeY));
  }

  /** From the neighbours that were measured. */
  private static double slope(Raster depth, int column, int row, int across, int down) {
    double sum = 0;
    int known = 0;
    for (int way = -1; way <= 1; way += 2) {
      int c = column + way * across;
      int r = row + way * down;
      double rise =
          depth.contains(c, r) ? way * (depth.at(c, r) - depth.at(column, row)) : Double.NaN;
      if (!Double.isNaN(rise)) {
        sum += rise;
        known++;
      }
    }
    return sum / Math.max(1, known) / GRID.pitch();
  }

  double riseAt(float[] points, int i) {
    return rise.between(GRID.column(points[i]), GRID.row(points[i + 1]));
  }

  double trustAt(float[] points, int i) {
    return trust.at(
        (int) Math.round(GRID.column(points[i])), (int) Math.round(GRID.row(points[i + 1])));
  }
}
