package tragus.recognition.ear;

import java.util.DoubleSummaryStatistics;
import tragus.core.Preset;
import tragus.core.Raster;
import tragus.core.Stage;
import tragus.core.Trace;

/**
 * The region that features are taken from.
 *
 * @param depth from 0 (far) to 1 (near), without gaps
 * @param counted 1 where the depth takes part in comparisons and 0 elsewhere
 */
record EarRegion(Raster depth, Raster counted, Preset preset) {
  static final double PITCH = 0.6;

  /**
   * 65 by 96 pixels, with the canal in column 17 of row 57: from the tragus to the helix, below
   * most hair.
   */
  static final Lattice GRID = new Lattice(-17 * PITCH, 57 * PITCH, PITCH, 65, 96);

  static EarRegion cut(EarFrame frame, Preset preset, Trace trace) {
    Raster measured = frame.seen(GRID);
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
  static EarRegion given(Raster depth, Preset preset) {
    return new EarRegion(Gaps.filled(depth), Gaps.known(depth), preset);
  }
}
