package tragus.recognition.ear.icp;

import tragus.numeric.Cholesky;

/**
 * What is left between two aligned surfaces, less what their scanners account for. A scanner that
 * blurs lowers every ridge and fills every groove, and its noise adds to any gap.
 */
final class Residuals {
  /** What a point counts for at most, so that an earring or a lock of hair costs little. */
  static final double MOST_MM = 1.5;

  /**
   * A point further off than this more likely lies on smooth hair or jewellery, and counts less.
   */
  private static final double COVER_MM = 3;

  private static final double COVER_COUNTS = 0.3;

  /** Two ears must share this many square millimetres. Any smaller area fits some stranger. */
  private static final double LEAST_SHARED = 500;

  /** Noise is only estimated, so it never accounts for more than this share of a squared gap. */
  private static final double MOST_EXCUSED = 0.8;

  /** The square millimetres of a whole pinna. */
  private static final double WHOLE = 2000;

  /**
   * What each halving of the shared area adds to the squared gap: part of an ear fits more
   * strangers than all of it.
   */
  private static final double A_HALVING = 0.06;

  /** The ridge on each of the {@link #terms}. */
  private static final double[] RIDGE = {5, 5, 450, 450, 450, 2, 2, 2};

  private final double[] distances;
  private final double[] trusts;

  /**
   * For each point, how its distance changes with blur of the probe, with blur of the reference,
   * and with three turns and three shifts: blur also pulls an alignment aside.
   */
  private final double[][] terms;

  private int count;

  private Residuals(int points) {
    trusts = new double[points];
    distances = new double[points];
    terms = new double[points][];
  }

  /**
   * The root mean square of the distances, in millimetres.
   *
   * @param own the probe's points, in its own frame
   * @param laid the same points on the reference
   */
  static double gap(
      WeighedSurface probe, PinnaPoints own, PinnaPoints laid, WeighedSurface reference) {
    float[] points = laid.points();
    var residuals = new Residuals(points.length / 3);
    var plane = new TangentPlane(reference.surface());
    for (int i = 0; i < points.length; i += 3) {
      double x = points[i];
      double y = points[i + 1];
      double z = points[i + 2];
      if (plane.under(x, y, z)) {
        residuals.distances[residuals.count] = plane.distance;
        residuals.trusts[residuals.count] =
            probe.trustAt(own.points(), i) * reference.trustAt(points, i);
        residuals.terms[residuals.count++] =
            new double[] {
              plane.nz * probe.riseAt(own.points(), i),
              plane.nz * reference.riseAt(points, i),
              y * plane.nz - z * plane.ny,
              z * plane.nx - x * plane.nz,
              x * plane.ny - y * plane.nx,
              plane.nx,
              plane.ny,
              plane.nz
            };
      }
    }
    double[] amounts = residuals.refitted(residuals.refitted(new double[RIDGE.length]));
    return residuals.rootMeanSquare(
        amounts, Math.hypot(probe.surface().noise(), reference.surface().noise()), laid.area());
  }

  /** One step of robust least squares for the amount of each term. */
  private double[] refitted(double[] amounts) {
    int size = amounts.length;
    double[] normal = new double[size * size];
    double[] right = new double[size];
    for (int i = 0; i < count; i++) {
      double left = unexplained(i, amounts);
      double fade = 1 / (1 + left * left);
      for (int row = 0; row < size; row++) {
        double weighted = trusts[i] * fade * fade * terms[i][row];
        right[row] += weighted * distances[i];
        for (int column = row; column < size; column++) {
          normal[size * row + column] += weighted * terms[i][column];
        }
      }
    }
    for (int row = 0; row < size; row++) {
      normal[(size + 1) * row] += RIDGE[row];
    }
    return Cholesky.solve(normal, right).orElse(amounts);
  }

  private double unexplained(int point, double[] amounts) {
    double left = distances[point];
    for (int term = 0; term < amounts.length; term++) {
      left -= amounts[term] * terms[point][term];
    }
    return Math.abs(left);
  }

  private double rootMeanSquare(double[] amounts, double noise, double area) {
    double squares = 0;
    double weights = 0;
    double shared = 0;
    for (int i = 0; i < count; i++) {
      double distance = unexplained(i, amounts);
      double counts = distance > COVER_MM ? COVER_COUNTS : 1;
      squares += counts * trusts[i] * Math.min(distance * distance, MOST_MM * MOST_MM);
      weights += counts * trusts[i];
      shared += counts * area;
    }
    if (shared == 0) {
      return MOST_MM;
    }
    double mean = squares / weights;
    mean -= Math.min(noise * noise, MOST_EXCUSED * mean);
    mean += A_HALVING * Math.max(0, Math.log(WHOLE / shared) / Math.log(2));
    double lacking = Math.max(0, LEAST_SHARED - shared);
    return Math.min(
        MOST_MM, Math.sqrt((shared * mean + lacking * MOST_MM * MOST_MM) / (shared + lacking)));
  }
}
