package tragus.recognition.ear.method;

import java.util.Objects;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Stage;
import tragus.vision.Filters;

/** A range scan as a lit surface, white where nothing was measured. */
final class ShadedScan {
  private ShadedScan() {}

  public static Raster whole(RangeScan scan) {
    Raster depth = cleaned(scan);
    Raster lit = ReliefShading.of(depth, WholeScan.spacing(scan));
    return whereMeasured(Filters.resized(lit, depth.width(), depth.height()), depth);
  }

  /** The whole ear, upright and at one scale. The matcher's region leaves out its rim and lobe. */
  public static Raster ear(Sample.Ear ear) {
    Raster depth = WholeEar.of(ear).depth();
    return whereMeasured(ReliefShading.of(depth, WholeEar.PITCH), depth);
  }

  private static Raster cleaned(RangeScan scan) {
    return Objects.requireNonNull(WholeScan.stages(scan).get(Stage.SCAN_DEPTH));
  }

  private static Raster whereMeasured(Raster lit, Raster depth) {
    int enlarged = lit.width() / depth.width();
    return Raster.of(
        lit.width(),
        lit.height(),
        (c, r) -> Float.isNaN(depth.at(c / enlarged, r / enlarged)) ? 1 : lit.at(c, r));
  }
}
