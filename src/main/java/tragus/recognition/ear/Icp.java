package tragus.recognition.ear;

import tragus.core.Preset;
import tragus.numeric.Cholesky;

/**
 * Robust point-to-plane ICP of one probe. A point is paired with the surface straight under it,
 * which needs no search, since both ears are already in their own frames.
 */
final class Icp {
  /** The largest {@link #distance}. */
  static final double MOST_MM = 0.6;

  /** The largest {@link #roughDistance}. */
  static final double MOST_ROUGH_MM = 1;

  // For each step, the distance in millimetres at which a point's pull has fallen to a quarter.
  private static final double[] QUICK = {5, 3, 2, 1.3, 1};
  private static final double[] COARSE = {6, 4, 3, 2.5, 2, 2, 1.5, 1.5, 1.2, 1.2, 1};
  private static final double[] FINE = {1, 0.8, 0.8};

  private final EarSurface probe;
  private final Pinna fewest;
  private final Pinna few;
  private final Pinna more;
  private final Pinna all;
  private final Preset preset;

  Icp(EarSurface probe, Preset preset) {
    this.probe = probe;
    fewest = Pinna.of(probe, 4);
    few = Pinna.of(probe, 3);
    more = Pinna.of(probe, 2);
    all = Pinna.of(probe, 1);
    this.preset = preset;
  }

  /**
   * The mean millimetres left after alignment. The tuned preset lets an ear bend a little and lays
   * each on the other, since a small or smooth ear fits into many that do not fit into it.
   */
  double distance(EarSurface reference) {
    return preset == Preset.PAPER
        ? oneWay(reference)
        : (oneWay(reference) + new Icp(reference, preset).oneWay(probe)) / 2;
  }

  private double oneWay(EarSurface reference) {
    var surface = new Tangent(reference);
    Motion motion = onto(surface);
    Pinna aligned = all.moved(motion);
    return (preset == Preset.PAPER ? aligned : Flex.fit(more.moved(motion), surface).bent(aligned))
        .distance(surface, MOST_MM);
  }

  /** The same from a few points and steps, some forty times faster. */
  double roughDistance(EarSurface reference) {
    var surface = new Tangent(reference);
    return fewest
        .moved(align(fewest, Motion.NONE, surface, QUICK))
        .distance(surface, MOST_ROUGH_MM);
  }

  /** The rigid motion that lays the probe on the reference. */
  Motion onto(Tangent reference) {
    return align(more, align(few, Motion.NONE, reference, COARSE), reference, FINE);
  }

  private static Motion align(Pinna pinna, Motion start, Tangent surface, double[] reaches) {
    Motion motion = start;
    for (double reach : reaches) {
      motion = motion.then(step(pinna.moved(motion).points(), surface, reach));
    }
    return motion;
  }

  private static Motion step(float[] points, Tangent surface, double reach) {
    double[] normal = new double[36];
    double[] right = new double[6];
    double[] slope = new double[6];
    for (int i = 0; i < points.length; i += 3) {
      double x = points[i];
      double y = points[i + 1];
      double z = points[i + 2];
      if (surface.under(x, y, z)) {
        slope[0] = y * surface.nz - z * surface.ny;
        slope[1] = z * surface.nx - x * surface.nz;
        slope[2] = x * surface.ny - y * surface.nx;
        slope[3] = surface.nx;
        slope[4] = surface.ny;
        slope[5] = surface.nz;
        double pull = surface.pull(reach);
        for (int row = 0; row < 6; row++) {
          double weighted = pull * slope[row];
          right[row] -= weighted * surface.distance;
          for (int column = row; column < 6; column++) {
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
