package tragus.match;

/**
 * A probe rounded to whole numbers, as large as they can be while every sum of products with a
 * {@link CompactRow} stays exact in a float. Exact sums are the same in any order, so no processor,
 * thread count or batch size can change a score.
 */
record WholeProbe(float[] values, float scale) {
  private static final int LARGEST_EXACT = 1 << 24;

  static WholeProbe of(float[] probe) {
    double total = 0;
    for (float value : probe) {
      total += Math.abs(value);
    }
    // Rounding may add a half to each value.
    double budget = (double) LARGEST_EXACT / CompactRow.LARGEST - probe.length;
    float scale = (float) (total / budget);
    float[] values = new float[probe.length];
    for (int i = 0; i < values.length && scale > 0; i++) {
      values[i] = (float) Math.rint(probe[i] / scale);
    }
    return new WholeProbe(values, scale);
  }
}
