package tragus.ear;

import java.nio.FloatBuffer;
import java.util.Arrays;
import tragus.core.Raster;

/** An ear's measured depth in its own frame, a point a millimetre: what ICP aligns. */
record EarSurface(Raster depth) {
  static final Lattice GRID = new Lattice(-19, 43, 1, 56, 74);

  static EarSurface of(EarFrame frame) {
    // Four samples to a point halve the scanner's noise.
    return new EarSurface(Gaps.halved(frame.seen(GRID.finer())));
  }

  /**
   * The X, Y and Z of points of the pinna, in turn. The head around it is left out: it moves
   * against the ear with the jaw, and hair covers it.
   */
  float[] pinna(int step) {
    var points = FloatBuffer.allocate(3 * GRID.size());
    for (int r = 0; r < GRID.rows(); r += step) {
      for (int c = 0; c < GRID.columns(); c += step) {
        double x = GRID.x(c);
        double y = GRID.y(r);
        double across = (x - 7 - 0.25 * (y - 6)) / 21;
        double along = (y - 6) / 33;
        if (across * across + along * along < 1 && !Float.isNaN(depth.at(c, r))) {
          points.put((float) x).put((float) y).put(depth.at(c, r));
        }
      }
    }
    return Arrays.copyOf(points.array(), points.position());
  }
}
