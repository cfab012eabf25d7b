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

  /** The {@link PackedKernel} has this many bits for a sum over every other pair of values. */
  static final int PACKED_BITS = 18;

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
   * Rounded to a few bits, so that each sum fits its room in the {@link RoughKernel} and in the
   * {@link PackedKernel}. That blurs a score by about a fifteenth of the strangers' deviation.
   */
  static QuantisedProbe rough(float[] probe) {
    return inSteps(
        probe,
        Math.max(finestStep(probe, ROUGH_LANES, Short.SIZE), finestStep(probe, 2, PACKED_BITS)));
  }

  /** For so many sums of so many bits, to which the values are dealt out in pairs. */
  private static double finestStep(float[] probe, int sums, int bits) {
    double[] totals = new double[sums];
    double[] budgets = new double[sums];
    Arrays.fill(budgets, ((1 << (bits - 1)) - 1.0) / CompactRow.LARGEST);
    for (int i = 0; i < probe.length; i++) {
      totals[i / 2 % sums] += Math.abs(probe[i]);
      budgets[i / 2 % sums] -= probe[i] == 0 ? 0 : 0.5;
    }
    double step = 0;
    for (int sum = 0; sum < sums; sum++) {
      step = Math.max(step, totals[sum] / budgets[sum]);
    }
    return step;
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
