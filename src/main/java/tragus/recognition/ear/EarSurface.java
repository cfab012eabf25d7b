package tragus.recognition.ear;

import tragus.core.Raster;

/** An ear's measured depth in its own frame, a point a millimetre: what ICP aligns. */
record EarSurface(Raster depth) {
  static final Lattice GRID = new Lattice(-19, 43, 1, 56, 74);

  static EarSurface of(EarFrame frame) {
    // Four samples to a point halve the scanner's noise.
    return new EarSurface(Gaps.halved(frame.seen(GRID.finer())));
  }
}
