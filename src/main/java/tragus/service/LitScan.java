package tragus.service;

import java.util.Objects;
import tragus.core.EarPose;
import tragus.core.RangeScan;
import tragus.core.Raster;
import tragus.core.Sample;
import tragus.core.Side;
import tragus.core.Stage;
import tragus.imaging.Filters;

/** A range scan as a lit surface, white where nothing was measured. */
final class LitScan {
  /** Millimetres around the canal that hold a large ear with its lobe. */
  private static final double FRONT = 17;

  private static final double BACK = 43;
  private static final double ABOVE = 48;
  private static final double BELOW = 34;
  private static final double PITCH = 0.4;

  private LitScan() {}

  static Raster whole(RangeScan scan) {
    Raster depth = cleaned(scan);
    Raster lit = Relief.of(depth, spacing(scan));
    return whereMeasured(Filters.resized(lit, depth.width(), depth.height()), depth);
  }

  /** The whole ear, upright and at one scale. The matcher's region leaves out its rim and lobe. */
  static Raster ear(Sample.Ear ear) {
    EarPose pose = ear.landmarks();
    Raster depth = cleaned(ear.scan());
    double spacing = spacing(ear.scan());
    double cos = Math.cos(Math.toRadians(pose.degrees())) / spacing;
    double sin = Math.sin(Math.toRadians(pose.degrees())) / spacing;
    double left = pose.side() == Side.LEFT ? FRONT : BACK;
    Raster cut =
        Raster.of(
            (int) ((FRONT + BACK) / PITCH),
            (int) ((ABOVE + BELOW) / PITCH),
            (c, r) -> {
              double x = c * PITCH - left;
              double y = r * PITCH - ABOVE;
              double column = pose.column() + x * cos - y * sin;
              double row = pose.row() + x * sin + y * cos;
              return depth.contains(column, row) ? depth.between(column, row) : Double.NaN;
            });
    return whereMeasured(Relief.of(cut, PITCH), cut);
  }

  private static Raster cleaned(RangeScan scan) {
    return Objects.requireNonNull(Inspection.scanStages(scan).get(Stage.SCAN_DEPTH));
  }

  private static double spacing(RangeScan scan) {
    Raster x = scan.x();
    double median =
        Raster.of(
                x.width(),
                x.height(),
                (c, r) -> c == 0 ? Double.NaN : Math.abs(x.at(c, r) - x.at(c - 1, r)))
            .quantile(0.5);
    return median > 0 ? median : Inspection.EAR_PITCH;
  }

  private static Raster whereMeasured(Raster lit, Raster depth) {
    int enlarged = lit.width() / depth.width();
    return Raster.of(
        lit.width(),
        lit.height(),
        (c, r) -> Float.isNaN(depth.at(c / enlarged, r / enlarged)) ? 1 : lit.at(c, r));
  }
}
