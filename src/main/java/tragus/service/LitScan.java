package tragus.service;

import java.util.Objects;
import tragus.core.RangeScan;
import tragus.core.Raster;
import tragus.core.Sample;
import tragus.core.Stage;
import tragus.vision.Filters;

/** A range scan as a lit surface, white where nothing was measured. */
final class LitScan {
  private LitScan() {}

  static Raster whole(RangeScan scan) {
    Raster depth = cleaned(scan);
    Raster lit = Relief.of(depth, Inspection.spacing(scan));
    return whereMeasured(Filters.resized(lit, depth.width(), depth.height()), depth);
  }

  /** The whole ear, upright and at one scale. The matcher's region leaves out its rim and lobe. */
  static Raster ear(Sample.Ear ear) {
    Raster depth = WholeEar.of(ear).depth();
    return whereMeasured(Relief.of(depth, WholeEar.PITCH), depth);
  }

  private static Raster cleaned(RangeScan scan) {
    return Objects.requireNonNull(Inspection.scanStages(scan).get(Stage.SCAN_DEPTH));
  }

  private static Raster whereMeasured(Raster lit, Raster depth) {
    int enlarged = lit.width() / depth.width();
    return Raster.of(
        lit.width(),
        lit.height(),
        (c, r) -> Float.isNaN(depth.at(c / enlarged, r / enlarged)) ? 1 : lit.at(c, r));
  }
}
