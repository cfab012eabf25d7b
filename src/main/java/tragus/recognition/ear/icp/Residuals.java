package tragus.recognition.ear.icp;

import tragus.core.sample.Raster;
import tragus.numeric.Cholesky;
import tragus.recognition.ear.preprocess.Gaps;
import tragus.recognition.ear.preprocess.MillimetreGrid;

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

  private static final double BLUR_MM = 1;
  private static final double MOST_BLURRED_MM = 2;

  /** The ridge on the two amounts of blur, and on the offset between the surfaces. */
  private static final double[] RIDGE = {10, 10, 1};

  private static final MillimetreGrid GRID = EarSurface.GRID;

  private final double[] distances;

  /** For each point: how blur would move the probe, how it would move the reference, and 1. */
  private final double[][] terms;

  private int count;

  /** A surface with how far each of its points would rise if it were blurred. */
  record Blurrable(EarSurface surface, Raster rise) {
    static Blurrable of(EarSurface surface) {
      Raster depth = surface.depth();
      Raster blurred = Gaps.smoothed(depth, BLUR_MM / GRID.pitch());
      return new Blurrable(
          surface,
          Raster.of(
              depth.width(),
              depth.height(),
              (c, r) ->
                  Float.isNaN(depth.at(c, r))
                      ? 0
                      : Math.clamp(
                          blurred.at(c, r) - depth.at(c, r), -MOST_BLURRED_MM, MOST_BLURRED_MM)));
    }

    private double riseAt(float[] points, int i) {
      return rise.at(
          (int) Math.round(GRID.column(points[i])), (int) Math.round(GRID.row(points[i + 1])));
    }
  }

  private Residuals(int points) {
    distances = new double[points];
    terms = new double[points][];
  }

  /**
   * The root mean square of the distances, in millimetres.
   *
   * @param own the probe's points, in its own frame
   * @param laid the same points on the reference
   */
  static double gap(Blurrable probe, PinnaPoints own, PinnaPoints laid, Blurrable reference) {
    float[] points = laid.points();
    var residuals = new Residuals(points.length / 3);
    var plane = new TangentPlane(reference.surface);
    for (int i = 0; i < points.length; i += 3) {
      if (plane.under(points[i], points[i + 1], points[i + 2])) {
        residuals.distances[residuals.count] = plane.distance;
        residuals.terms[residuals.count++] =
            new double[] {
              plane.nz * probe.riseAt(own.points(), i), plane.nz * reference.riseAt(points, i), 1
            };
      }
    }
    double[] blur = residuals.refitted(residuals.refitted(new double[RIDGE.length]));
    return residuals.rootMeanSquare(
        blur, Math.hypot(probe.surface.noise(), reference.surface.noise()), laid.area());
  }

  /** One step of robust least squares for the amounts of blur. */
  private double[] refitted(double[] blur) {
    int size = blur.length;
    double[] normal = new double[size * size];
    double[] right = new double[size];
    for (int i = 0; i < count; i++) {
      double left = unexplained(i, blur);
      double fade = 1 / (1 + left * left);
      for (int row = 0; row < size; row++) {
        double weighted = fade * fade * terms[i][row];
        right[row] += weighted * distances[i];
        for (int column = row; column < size; column++) {
          normal[size * row + column] += weighted * terms[i][column];
        }
      }
    }
    for (int row = 0; row < size; row++) {
      normal[(size + 1) * row] += RIDGE[row];
    }
    return Cholesky.solve(normal, right).orElse(blur);
  }

  private double unexplained(int point, double[] blur) {
    double[] term = terms[point];
    return Math.abs(distances[point] - blur[0] * term[0] - blur[1] * term[1] - blur[2] * term[2]);
  }

  private double rootMeanSquare(double[] blur, double noise, double area) {
    double squares = 0;
    double shared = 0;
    for (int i = 0; i < count; i++) {
      double distance = unexplained(i, blur);
      double counts = distance > COVER_MM ? COVER_COUNTS : 1;
      squares += counts * Math.min(distance * distance, MOST_MM * MOST_MM);
      shared += counts;
    }
    squares -= Math.min(shared * noise * noise, MOST_EXCUSED * squares);
    double lacking = Math.max(0, LEAST_SHARED / area - shared);
    return Math.sqrt((squares + lacking * MOST_MM * MOST_MM) / (shared + lacking));
  }
}
