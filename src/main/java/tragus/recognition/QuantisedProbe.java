package tragus.recognition;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;

/**
 * A probe rounded to whole numbers, as large as they can be while every sum of products with a
 * {@link CompactRow} stays exact in a float. Exact sums are the same in any order, so no processor,
 * thread count or batch size can change a score.
 *
 * @param lanes the values that meet the first, second, third and fourth byte of each word of a row
 * @param from the first word with any value but 0, and {@code to} the one after the last: a probe
 *     often concerns only a stretch of the row
 */
record QuantisedProbe(int[][] lanes, float scale, int from, int to) {
  private static final int LARGEST_EXACT = 1 << 24;

  static QuantisedProbe of(float[] probe) {
    double total = 0;
    for (float value : probe) {
      total += Math.abs(value);
    }
    // Rounding may add a half to each value.
    double budget = (double) LARGEST_EXACT / CompactRow.LARGEST - probe.length;
    float scale = (float) (total / budget);
    int[][] lanes = new int[Integer.BYTES][CompactRow.words(probe.length)];
    for (int i = 0; i < probe.length && scale > 0; i++) {
      lanes[i % Integer.BYTES][i / Integer.BYTES] = (int) Math.rint(probe[i] / scale);
    }
    IntSummaryStatistics used =
        IntStream.range(0, probe.length)
            .filter(i -> probe[i] != 0)
            .map(i -> i / Integer.BYTES)
            .summaryStatistics();
    return used.getCount() == 0
        ? new QuantisedProbe(lanes, scale, 0, 0)
        : new QuantisedProbe(lanes, scale, used.getMin(), used.getMax() + 1);
  }

  /** The compiler vectorises shifts of whole words, but not loads that widen single bytes. */
  int dot(MemorySegment row) {
    int[] first = lanes[0];
    int[] second = lanes[1];
    int[] third = lanes[2];
    int[] fourth = lanes[3];
    int sum = 0;
    for (int i = from; i < to; i++) {
      int word = row.getAtIndex(JAVA_INT_UNALIGNED, i);
      sum +=
          (word << 24 >> 24) * first[i]
              + (word << 16 >> 24) * second[i]
              + (word << 8 >> 24) * third[i]
              + (word >> 24) * fourth[i];
    }
    return sum;
  }
}
