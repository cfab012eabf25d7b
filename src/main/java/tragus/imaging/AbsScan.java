package tragus.imaging;

import java.io.IOException;
import java.util.BitSet;
import tragus.core.Problem;
import tragus.core.RangeScan;
import tragus.core.Raster;

/** The text format of the Notre Dame collections: a header, then all flags, all X, all Y, all Z. */
final class AbsScan {
  /** What scanners write in place of a coordinate that they did not measure. */
  static final float MISSING = -999_999;

  private AbsScan() {}

  static RangeScan read(Words words) throws IOException {
    long rows = size(words, "rows");
    long columns = size(words, "columns");
    int count = Limit.RANGE_PIXELS.check(rows, columns);
    String layout = words.word() + words.restOfLine();
    if (!layout.replaceAll("\\s", "").equalsIgnoreCase("pixels(flagXYZ):")) {
      throw words.damaged("should read \"pixels (flag X Y Z):\"");
    }
    BitSet missing = flags(words, count);
    float[] x = plane(words, count, missing);
    float[] y = plane(words, count, missing);
    float[] z = plane(words, count, missing);
    if (words.hasWord()) {
      throw words.damaged("goes on past the " + rows + " rows and " + columns + " columns stated");
    }
    if (missing.cardinality() == count) {
      throw new Problem("The scan has no measured point. Scan the ear again.");
    }
    for (int i = missing.nextSetBit(0); i >= 0; i = missing.nextSetBit(i + 1)) {
      x[i] = y[i] = z[i] = Float.NaN;
    }
    int width = (int) columns;
    int height = (int) rows;
    return new RangeScan(
        new Raster(width, height, x), new Raster(width, height, y), new Raster(width, height, z));
  }

  private static long size(Words words, String name) throws IOException {
    long size = words.leadingInteger();
    if (size < 1 || !words.word().equalsIgnoreCase(name)) {
      throw words.damaged("should give the number of " + name);
    }
    return size;
  }

  private static BitSet flags(Words words, int count) throws IOException {
    var missing = new BitSet(count);
    for (int i = 0; i < count; i++) {
      double flag = words.number();
      if (flag == 0) {
        missing.set(i);
      } else if (flag != 1) {
        throw words.damaged("has a flag that is neither 0 nor 1");
      }
    }
    return missing;
  }

  private static float[] plane(Words words, int count, BitSet missing) throws IOException {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = (float) words.number();
      if (!isMeasured(values[i])) {
        missing.set(i);
      }
    }
    return values;
  }

  static boolean isMeasured(float coordinate) {
    return Math.abs(coordinate) < -MISSING;
  }
}
