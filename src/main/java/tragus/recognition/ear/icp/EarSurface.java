package tragus.recognition.ear.icp;

import tragus.core.sample.Raster;
import tragus.recognition.ear.preprocess.Gaps;
import tragus.recognition.ear.preprocess.MillimetreGrid;
import tragus.recognition.ear.region.NormalisedEar;

/** An ear's measured depth in its own frame, a point a millimetre: what ICP aligns. */
public record EarSurface(Raster depth) {
  public static final MillimetreGrid GRID = new MillimetreGrid(-19, 43, 1, 56, 74);

  public static EarSurface of(NormalisedEar ear) {
    // Four samples to a point halve the scanner's noise.
    return new EarSurface(Gaps.halved(ear.seen(GRID.finer())));
  }
}
