package tragus.imaging;

import java.util.Arrays;
import java.util.stream.IntStream;
import tragus.core.RangeScan;
import tragus.core.Raster;

/**
 * How a surface stands to its own outline. A head and an ear both bulge toward whoever sees them
 * from outside, which is what tells a surface from its mould.
 *
 * @param rim the plane of the outline
 * @param bulge millimetres by which the surface stands in front of that plane, on average
 */
record Relief(Plane rim, double bulge) {
  static Relief of(RangeScan scan) {
    int[] known = known(scan.z());
    Plane rim = Plane.through(scan, outline(scan.z(), known));
    double[] heights = rim.heights(scan, known);
    int outliers = heights.length / 50;
    return new Relief(
        rim, Arrays.stream(heights, outliers, heights.length - outliers).average().orElse(0));
  }

  static int[] known(Raster depth) {
    float[] values = depth.values();
    return IntStream.range(0, values.length).filter(i -> !Float.isNaN(values[i])).toArray();
  }

  /** The first and last known pixel of each row and column, so that holes are no outline. */
  private static int[] outline(Raster depth, int[] known) {
    int[] firsts = new int[depth.width() + depth.height()];
    int[] lasts = new int[firsts.length];
    Arrays.fill(firsts, -1);
    Arrays.fill(lasts, -1);
    for (int pixel : known) {
      int column = pixel % depth.width();
      int row = depth.width() + pixel / depth.width();
      firsts[column] = firsts[column] < 0 ? pixel : firsts[column];
      firsts[row] = firsts[row] < 0 ? pixel : firsts[row];
      lasts[column] = lasts[row] = pixel;
    }
    return IntStream.concat(Arrays.stream(firsts), Arrays.stream(lasts))
        .filter(i -> i >= 0)
        .toArray();
  }
}
