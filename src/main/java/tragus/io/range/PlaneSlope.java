package tragus.io.range;

import java.util.Arrays;
import java.util.stream.IntStream;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.vision.Vector3;

/** The slant of a plane, as the depth that it gains for each millimetre of X and of Y. */
record PlaneSlope(double perX, double perY) {
  /** The least-squares plane through a surface's outline; level if that is a line or nothing. */
  static PlaneSlope ofOutline(RangeScan scan) {
    Vector3[] points =
        outline(scan.z())
            .mapToObj(
                i -> new Vector3(scan.x().values()[i], scan.y().values()[i], scan.z().values()[i]))
            .toArray(Vector3[]::new);
    var mean = new Vector3(0, 0, 0);
    for (Vector3 point : points) {
      mean = mean.plus(1.0 / points.length, point);
    }
    var withX = new Vector3(0, 0, 0);
    var withY = new Vector3(0, 0, 0);
    for (Vector3 point : points) {
      Vector3 from = point.plus(-1, mean);
      withX = withX.plus(from.x(), from);
      withY = withY.plus(from.y(), from);
    }
    Vector3 normal = withX.cross(withY);
    return normal.z() > 1e-6 * withX.x() * withY.y()
        ? new PlaneSlope(-normal.x() / normal.z(), -normal.y() / normal.z())
        : new PlaneSlope(0, 0);
  }

  /** The first and last known pixel of each row and column, so that holes are no outline. */
  private static IntStream outline(Raster depth) {
    int[] firsts = new int[depth.width() + depth.height()];
    int[] lasts = new int[firsts.length];
    Arrays.fill(firsts, -1);
    Arrays.fill(lasts, -1);
    for (int pixel = 0; pixel < depth.values().length; pixel++) {
      if (!Float.isNaN(depth.values()[pixel])) {
        int column = pixel % depth.width();
        int row = depth.width() + pixel / depth.width();
        firsts[column] = firsts[column] < 0 ? pixel : firsts[column];
        firsts[row] = firsts[row] < 0 ? pixel : firsts[row];
        lasts[column] = lasts[row] = pixel;
      }
    }
    return IntStream.concat(Arrays.stream(firsts), Arrays.stream(lasts)).filter(i -> i >= 0);
  }
}
