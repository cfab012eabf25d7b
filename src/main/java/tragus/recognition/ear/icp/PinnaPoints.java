package tragus.recognition.ear.icp;

import java.nio.FloatBuffer;
import java.util.Arrays;
import tragus.core.sample.Preset;
import tragus.recognition.ear.preprocess.MillimetreGrid;
import tragus.recognition.ear.preprocess.RigidTransform;

/**
 * Points of a probe's pinna. The head further off is left out: it moves against the ear with the
 * jaw, and hair covers it.
 *
 * @param points the X, Y and Z of each in turn
 * @param area the square millimetres that each stands for
 */
record PinnaPoints(float[] points, double area) {
  /** Two ears must share this many square millimetres. Any smaller area fits some stranger. */
  private static final double LEAST_SHARED = 900;

  /**
   * A point further off than this more likely lies on smooth hair or jewellery, and counts less.
   */
  private static final double COVER_MM = 2;

  private static final double COVER_COUNTS = 0.3;

  /**
   * The tuned preset's outline is this much larger, to take in the drop behind the helix and the
   * skin that the ear stands on.
   */
  private static final double WITH_RIM = 1.3;

  /** The surface's points at every so many rows and columns. */
  static PinnaPoints of(EarSurface surface, int step, Preset preset) {
    MillimetreGrid grid = EarSurface.GRID;
    FloatBuffer points = FloatBuffer.allocate(3 * grid.size());
    for (int r = 0; r < grid.rows(); r += step) {
      for (int c = 0; c < grid.columns(); c += step) {
        double x = grid.x(c);
        double y = grid.y(r);
        if (covers(x, y, preset) && !Float.isNaN(surface.depth().at(c, r))) {
          points.put((float) x).put((float) y).put(surface.depth().at(c, r));
        }
      }
    }
    double spacing = step * grid.pitch();
    return new PinnaPoints(Arrays.copyOf(points.array(), points.position()), spacing * spacing);
  }

  /** Whether a place in an ear's own frame lies within the usual outline of a pinna. */
  static boolean covers(double x, double y, Preset preset) {
    double across = (x - 7 - 0.25 * (y - 6)) / 21;
    double along = (y - 6) / 33;
    return across * across + along * along < (preset == Preset.PAPER ? 1 : WITH_RIM * WITH_RIM);
  }

  PinnaPoints moved(RigidTransform motion) {
    float[] moved = new float[points.length];
    for (int i = 0; i < moved.length; i += 3) {
      moved[i] = (float) motion.x(points[i], points[i + 1], points[i + 2]);
      moved[i + 1] = (float) motion.y(points[i], points[i + 1], points[i + 2]);
      moved[i + 2] = (float) motion.z(points[i], points[i + 1], points[i + 2]);
    }
    return new PinnaPoints(moved, area);
  }

  /**
   * The mean distance to a surface in millimetres, where both were measured.
   *
   * @param most what a point counts for at most, so that an earring or a lock of hair costs little
   */
  double distance(TangentPlane surface, double most) {
    double sum = 0;
    double weights = 0;
    double shared = 0;
    for (int i = 0; i < points.length; i += 3) {
      if (surface.under(points[i], points[i + 1], points[i + 2])) {
        double distance = Math.abs(surface.distance);
        double counts = distance > COVER_MM ? COVER_COUNTS : 1;
        // A scanner measures steep surface worst.
        double weight = counts * surface.nz;
        sum += weight * Math.min(distance, most);
        weights += weight;
        shared += counts;
      }
    }
    double lacking = Math.max(0, LEAST_SHARED / area - shared);
    return shared == 0 ? most : (sum / weights * shared + lacking * most) / (shared + lacking);
  }
}
