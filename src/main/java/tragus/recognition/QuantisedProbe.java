package tragus.recognition;

import java.util.Arrays;
import java.util.List;

/**
 * A probe rounded to whole numbers, as large as they can be while every sum of products with a
 * {@link CompactRow} stays exact in a float. Exact sums are the same in any order, so no processor,
 * thread count or batch size can change a score.
 *
 * @param values padded to whole words, as a row is
 */
record QuantisedProbe(float[] values, float scale, Stretch stretch) {
  /** The {@link RoughKernel} keeps this many sums, and deals the values out to them in pairs. */
  static final int ROUGH_LANES = 16;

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
    double total = 0;
    for (float value : probe) {
      total += Math.abs(value);
    }
    // Rounding may add a half to each value.
    return inSteps(probe, total / ((double) LARGEST_EXACT / CompactRow.LARGEST - probe.length));
  }

  /**
   * Rounded to a few bits, so that each sum of the {@link RoughKernel} fits 16. That blurs a score
   * by about a twentieth of the strangers' deviation.
   */
  static QuantisedProbe rough(float[] probe) {
    double[] totals = new double[ROUGH_LANES];
    double[] budgets = new double[ROUGH_LANES];
    Arrays.fill(budgets, (double) Short.MAX_VALUE / CompactRow.LARGEST);
    for (int i = 0; i < probe.length; i++) {
      totals[i / 2 % ROUGH_LANES] += Math.abs(probe[i]);
      budgets[i / 2 % ROUGH_LANES] -= probe[i] == 0 ? 0 : 0.5;
    }
    double step = 0;
    for (int lane = 0; lane < ROUGH_LANES; lane++) {
      step = Math.max(step, totals[lane] / budgets[lane]);
    }
    return inSteps(probe, step);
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
