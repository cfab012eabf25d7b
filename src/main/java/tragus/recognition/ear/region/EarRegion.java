package tragus.recognition.ear.region;

import java.util.DoubleSummaryStatistics;
import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.core.sample.Stage;
import tragus.core.sample.Trace;
import tragus.recognition.ear.preprocess.Gaps;
import tragus.recognition.ear.preprocess.MillimetreGrid;

/**
 * The region that features are taken from.
 *
 * @param depth from 0 (far) to 1 (near), without gaps
 * @param counted 1 where the depth takes part in comparisons and 0 elsewhere
 */
public record EarRegion(Raster depth, Raster counted, Preset preset) {
  public static final double PITCH = 0.6;

  /**
   * 65 by 96 pixels, with the canal in column 17 of row 57: from the tragus to the helix, below
   * most hair.
   */
  public static final MillimetreGrid GRID =
      new MillimetreGrid(-17 * PITCH, 57 * PITCH, PITCH, 65, 96);

  public static EarRegion cut(NormalisedEar ear, Preset preset, Trace trace) {
    return of(ear.seen(GRID), preset, trace);
  }

  /** From millimetres of depth on {@link #GRID}, with NaN where nothing was measured. */
  public static EarRegion of(Raster measured, Preset preset, Trace trace) {
    Raster filled = Gaps.filled(measured);
    trace.offer(Stage.EAR_REGION, () -> filled);
    trace.offer(Stage.EAR_MEASURED, () -> Gaps.known(measured));

    var depths = new DoubleSummaryStatistics();
    for (float z : filled.values()) {
      depths.accept(z);
    }
    double range = Math.max(depths.getMax() - depths.getMin(), 1e-3);
    Raster depth = filled.map(z -> (z - depths.getMin()) / range);
    return new EarRegion(depth, Gaps.known(preset == Preset.PAPER ? filled : measured), preset);
  }

  /** A region that was cut elsewhere. */
  public static EarRegion given(Raster depth, Preset preset) {
    return new EarRegion(Gaps.filled(depth), Gaps.known(depth), preset);
  }
}
