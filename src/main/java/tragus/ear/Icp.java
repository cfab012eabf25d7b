package tragus.ear;

import tragus.numeric.Cholesky;

/**
 * Robust point-to-plane ICP of one probe. A point is paired with the surface straight under it,
 * which needs no search, since both ears are already in their own frames.
 */
final class Icp {
  /** No point counts for more than this, so an earring or a strand of hair costs little. */
  static final double MOST_MM = 1.5;

  /** For each step, the distance at which a point's pull has fallen to a quarter. */
  private static final double[] REACH_MM = {6, 5, 4, 3, 2.5, 2, 1.5, 1.2, 1, 0.8, 0.8, 0.8};

  private static final int ROUGH_STEPS = 8;

  /** The square millimetres that two ears must share. Any smaller area fits some stranger. */
  private static final double LEAST_SHARED = 900;

  private final float[] few;
  private final float[] more;
  private final float[] all;

  Icp(EarSurface probe) {
    few = probe.pinna(3);
    more = probe.pinna(2);
    all = probe.pinna(1);
  }

  /** The mean distance left after alignment, in millimetres up to {@link #MOST_MM}. */
  double distance(EarSurface reference) {
    Motion motion = onto(reference);
    var tangent = new Tangent(reference);
    double sum = 0;
    int shared = 0;
    for (int i = 0; i < all.length; i += 3) {
      double x = all[i];
      double y = all[i + 1];
      double z = all[i + 2];
      if (tangent.under(motion.x(x, y, z), motion.y(x, y, z), motion.z(x, y, z))) {
        sum += Math.min(Math.abs(tangent.distance), MOST_MM);
        shared++;
      }
    }
    double lacking = Math.max(0, LEAST_SHARED - shared);
    return (sum + lacking * MOST_MM) / (shared + lacking);
  }

  /** The motion that lays the probe on the reference. */
  Motion onto(EarSurface reference) {
    var tangent = new Tangent(reference);
    Motion motion = Motion.NONE;
    for (int step = 0; step < REACH_MM.length; step++) {
      motion = motion.then(step(step < ROUGH_STEPS ? few : more, motion, tangent, REACH_MM[step]));
    }
    return motion;
  }

  private static Motion step(float[] points, Motion motion, Tangent tangent, double reach) {
    double[] normal = new double[36];
    double[] right = new double[6];
    double[] slope = new double[6];
    for (int i = 0; i < points.length; i += 3) {
      double x = motion.x(points[i], points[i + 1], points[i + 2]);
      double y = motion.y(points[i], points[i + 1], points[i + 2]);
      double z = motion.z(points[i], points[i + 1], points[i + 2]);
      if (tangent.under(x, y, z)) {
        slope[0] = y * tangent.nz - z * tangent.ny;
        slope[1] = z * tangent.nx - x * tangent.nz;
        slope[2] = x * tangent.ny - y * tangent.nx;
        slope[3] = tangent.nx;
        slope[4] = tangent.ny;
        slope[5] = tangent.nz;
        double fade = reach * reach / (reach * reach + tangent.distance * tangent.distance);
        for (int row = 0; row < 6; row++) {
          double weighted = fade * fade * slope[row];
          right[row] -= weighted * tangent.distance;
          for (int column = 0; column < 6; column++) {
            normal[6 * row + column] += weighted * slope[column];
          }
        }
      }
    }
    for (int row = 0; row < 6; row++) {
      // Keeps a smooth remnant of an ear from sliding away.
      normal[7 * row] += row < 3 ? 20 : 0.1;
    }
    return Cholesky.solve(normal, right)
        .map(by -> Motion.turn(by[0], by[1], by[2]).then(Motion.shift(by[3], by[4], by[5])))
        .orElse(Motion.NONE);
  }
}
