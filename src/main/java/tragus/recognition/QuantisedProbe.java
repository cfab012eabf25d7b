package tragus.recognition;

import java.util.List;

/**
 * A probe rounded to whole numbers, as large as they can be while every sum of products with a
 * {@link CompactRow} stays exact in a float. Exact sums are the same in any order, so no processor,
 * thread count or batch size can change a score.
 *
 * @param values padded to whole words, as a row is
 */
record QuantisedProbe(float[] values, float scale, Stretch stretch) {
  private static final int LARGEST_EXACT = 1 << 24;

  /** The words of a row outside which a probe has only zeros. It often concerns just one part. */
  record Stretch(int from, int to) {
    int words() {
      return to - from;
    }

    /** As a key. A record's own {@code equals} is linked at first use, which a command notices. */
    List<Integer> ends() {
      return List.of(from, to);
    }
  }

  static QuantisedProbe of(float[] probe) {
    return summingTo((double) LARGEST_EXACT / CompactRow.LARGEST, probe);
  }

  /** Rounded to a few bits, so that its sum of products with {@link CoarseRows} fits 16. */
  static QuantisedProbe rough(float[] probe) {
    return summingTo((double) Short.MAX_VALUE / CoarseRows.ZERO, probe);
  }

  /** With values whose sizes add up to no more than this. */
  private static QuantisedProbe summingTo(double most, float[] probe) {
    double total = 0;
    for (float value : probe) {
      total += Math.abs(value);
    }
    // Rounding may add a half to each value.
    return inSteps(probe, total / (most - probe.length));
  }

  private static QuantisedProbe inSteps(float[] probe, double step) {
    int first = 0;
    int end = probe.length;
    while (end > 1 && probe[end - 1] == 0) {
      end--;
    }
    while (first < end - 1 && probe[first] == 0) {
      first++;
    }
    float scale = (float) step;
    float[] values = new float[CompactRow.words(probe.length) * Integer.BYTES];
    if (scale > 0) {
      for (int i = first; i < end; i++) {
        values[i] = (float) Math.rint(probe[i] / scale);
      }
    }
    return new QuantisedProbe(
        values, scale, new Stretch(first / Integer.BYTES, CompactRow.words(end)));
  }
}
