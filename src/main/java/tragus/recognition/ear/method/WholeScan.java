package tragus.recognition.ear.method;

import java.util.EnumMap;
import java.util.Map;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Stage;
import tragus.core.sample.Trace;
import tragus.recognition.ear.EarViews;

/** What can be shown of a range scan before any ear is located in it. */
public final class WholeScan {
  private WholeScan() {}

  /** Depth, curvatures and surface types. */
  public static Map<Stage, Raster> stages(RangeScan scan) {
    Map<Stage, Raster> stages = new EnumMap<>(Stage.class);
    EarViews.traceScan(scan, Trace.into(stages));
    return stages;
  }

  /** The usual millimetres between its pixels. */
  public static double spacing(RangeScan scan) {
    Raster x = scan.x();
    float step =
        Raster.of(
                x.width(),
                Math.ceilDiv(x.height(), 4),
                (c, r) -> c == 0 ? Double.NaN : Math.abs(x.at(c, 4 * r) - x.at(c - 1, 4 * r)))
            .quantile(0.5);
    return step > 0 ? step : EarViews.PITCH;
  }
}
