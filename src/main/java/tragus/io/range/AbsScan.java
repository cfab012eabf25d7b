package tragus.io.range;

import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import tragus.core.Problem;
import tragus.core.sample.FileHints;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.io.SizeLimit;
import tragus.io.Tokenizer;

/** The text format of the Notre Dame collections: a header, then all flags, all X, all Y, all Z. */
final class AbsScan {
  /** What scanners write in place of a coordinate that they did not measure. */
  private static final float MISSING = -999_999;

  /** No scanner's frame is as small as this many millimetres. */
  private static final float SMALLEST = 3;

  private AbsScan() {}

  /**
   * The format fixes millimetres and a negative Z that grows toward the scanner, so hints meant for
   * other files of a batch do no harm. They count only where the numbers break that rule.
   */
  static RangeScan read(Tokenizer words, FileHints hints, EarFinder finder, List<String> notes)
      throws IOException {
    RangeScan scan = points(words);
    if (extent(scan.x()) < SMALLEST && extent(scan.y()) < SMALLEST) {
      double size = Math.max(extent(scan.x()), extent(scan.y()));
      FileHints.Unit unit = Units.plausible(size, hints).getFirst();
      float scale = unit.millimetres();
      if (hints.unit() == null) {
        notes.add(Units.note(unit, size));
      }
      scan =
          new RangeScan(
              scan.x().map(x -> x * scale),
              scan.y().map(y -> y * scale),
              scan.z().map(z -> z * scale));
    }
    double sum = 0;
    for (float z : scan.z().values()) {
      sum += Float.isNaN(z) ? 0 : z;
    }
    return sum <= 0 ? scan : DepthImage.towardScanner(scan, hints, finder, notes);
  }

  private static float extent(Raster coordinate) {
    float low = Float.POSITIVE_INFINITY;
    float high = Float.NEGATIVE_INFINITY;
    for (float value : coordinate.values()) {
      low = value < low ? value : low;
      high = value > high ? value : high;
    }
    return high - low;
  }

  private static RangeScan points(Tokenizer words) throws IOException {
    long rows = size(words, "rows");
    long columns = size(words, "columns");
    int count = SizeLimit.RANGE_PIXELS.check(rows, columns);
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
      throw new Problem(
          Problem.Code.UNREADABLE_FILE, "The scan has no measured point. Scan the ear again.");
    }
    for (int i = missing.nextSetBit(0); i >= 0; i = missing.nextSetBit(i + 1)) {
      x[i] = y[i] = z[i] = Float.NaN;
    }
    int width = (int) columns;
    int height = (int) rows;
    return new RangeScan(
        new Raster(width, height, x), new Raster(width, height, y), new Raster(width, height, z));
  }

  private static long size(Tokenizer words, String name) throws IOException {
    long size = words.leadingInteger();
    if (size < 1 || !words.word().equalsIgnoreCase(name)) {
      throw words.damaged("should give the number of " + name);
    }
    return size;
  }

  private static BitSet flags(Tokenizer words, int count) throws IOException {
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

  private static float[] plane(Tokenizer words, int count, BitSet missing) throws IOException {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = (float) words.number();
      if (!isMeasured(values[i])) {
        missing.set(i);
      }
    }
    return values;
  }

  private static boolean isMeasured(float coordinate) {
    return Math.abs(coordinate) < -MISSING;
  }
}
