package tragus.demo.synthetic.canvas;

import java.util.List;

/**
 * Seeded random numbers (SplitMix64), spelled out because the JDK may change its own distributions.
 */
public final class SeededRandom {
  private static final long STEP = 0x9e3779b97f4a7c15L;

  private long state;

  /** A stream for one purpose, so that drawing more for another never changes what it gives. */
  public SeededRandom(String purpose, long... seeds) {
    state = mix(purpose.hashCode());
    for (long seed : seeds) {
      state = mix(state + STEP + seed);
    }
  }

  public double between(double low, double high) {
    return low + (high - low) * (next() >>> 11) * 0x1p-53;
  }

  public boolean chance(double probability) {
    return between(0, 1) < probability;
  }

  public <T> T oneOf(List<T> choices) {
    return choices.get((int) between(0, choices.size()));
  }

  /** Nearly normal, but never beyond 3.5 deviations, where anatomy would break. */
  public double around(double mean, double deviation) {
    long bits = next();
    long sum = (bits & 0xffff) + (bits >>> 16 & 0xffff) + (bits >>> 32 & 0xffff) + (bits >>> 48);
    return mean + deviation * Math.sqrt(3) * (sum / 65535.0 - 2);
  }

  /** Smooth noise from -1 to 1 whose blotches are about this wide and high. */
  public ScalarField blotches(double wide, double high) {
    int side = 64;
    float[] knots = new float[side * side];
    for (int i = 0; i < knots.length; i++) {
      knots[i] = (float) between(-1, 1);
    }
    return (x, y) -> {
      double u = x / wide + 4096;
      double v = y / high + 4096;
      int left = (int) u % side;
      int right = (left + 1) % side;
      int top = (int) v % side * side;
      int bottom = (top + side) % knots.length;
      double across = ScalarField.ease(u - (int) u);
      double upper = knots[top + left] + across * (knots[top + right] - knots[top + left]);
      double lower = knots[bottom + left] + across * (knots[bottom + right] - knots[bottom + left]);
      return upper + ScalarField.ease(v - (int) v) * (lower - upper);
    };
  }

  private long next() {
    state += STEP;
    return mix(state);
  }

  private static long mix(long value) {
    long z = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }
}
