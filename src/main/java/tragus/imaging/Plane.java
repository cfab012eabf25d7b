package tragus.imaging;

import java.util.Arrays;
import tragus.core.RangeScan;

/** The least-squares plane through some points of a scan: a depth for each X and Y. */
record Plane(double offset, double perX, double perY) {
  /** Level if the points lie on one line. */
  static Plane through(RangeScan scan, int[] pixels) {
    float[] x = scan.x().values();
    float[] y = scan.y().values();
    float[] z = scan.z().values();
    var mean = new Vector(0, 0, 0);
    for (int i : pixels) {
      mean = mean.plus(1.0 / pixels.length, new Vector(x[i], y[i], z[i]));
    }
    var withX = new Vector(0, 0, 0);
    var withY = new Vector(0, 0, 0);
    for (int i : pixels) {
      Vector from = new Vector(x[i], y[i], z[i]).plus(-1, mean);
      withX = withX.plus(from.x(), from);
      withY = withY.plus(from.y(), from);
    }
    Vector normal = withX.cross(withY);
    boolean spread = normal.z() > 1e-6 * withX.x() * withY.y();
    double perX = spread ? -normal.x() / normal.z() : 0;
    double perY = spread ? -normal.y() / normal.z() : 0;
    return new Plane(mean.z() - perX * mean.x() - perY * mean.y(), perX, perY);
  }

  /** How far each of these points stands in front of the plane, in rising order. */
  double[] heights(RangeScan scan, int[] pixels) {
    float[] x = scan.x().values();
    float[] y = scan.y().values();
    float[] z = scan.z().values();
    return Arrays.stream(pixels)
        .mapToDouble(i -> z[i] - offset - perX * x[i] - perY * y[i])
        .sorted()
        .toArray();
  }
}
