package tragus.recognition;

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
  }

  static QuantisedProbe of(float[] probe) {
    int first = 0;
    int end = probe.length;
    while (end > 1 && probe[end - 1] == 0) {
      end--;
    }
    while (first < end - 1 && probe[first] == 0) {
      first++;
    }
    double total = 0;
    for (int i = first; i < end; i++) {
      total += Math.abs(probe[i]);
    }
    // Rounding may add a half to each value.
    double budget = (double) LARGEST_EXACT / CompactRow.LARGEST - probe.length;
    float scale = (float) (total / budget);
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
