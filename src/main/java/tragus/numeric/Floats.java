package tragus.numeric;

/** Loops over float arrays, each in a shape that the compiler runs fast. */
public final class Floats {
  private Floats() {}

  public static float squaredLength(float[] values, int from, int count) {
    // Four sums, since one would make every addition wait for the last.
    float a = 0;
    float b = 0;
    float c = 0;
    float d = 0;
    int i = from;
    for (int end = from + count - 3; i < end; i += 4) {
      a += values[i] * values[i];
      b += values[i + 1] * values[i + 1];
      c += values[i + 2] * values[i + 2];
      d += values[i + 3] * values[i + 3];
    }
    for (; i < from + count; i++) {
      a += values[i] * values[i];
    }
    return a + b + c + d;
  }

  public static double dot(float[] a, float[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += (double) a[i] * b[i];
    }
    return sum;
  }

  /** The cosine between two vectors once each has lost its mean, or 0 if one is constant. */
  public static double correlation(float[] a, float[] b) {
    float[] x = a.clone();
    float[] y = b.clone();
    centre(x, 0, x.length);
    centre(y, 0, y.length);
    double lengths = Math.sqrt(dot(x, x) * dot(y, y));
    return lengths > 0 ? dot(x, y) / lengths : 0;
  }

  public static void centre(float[] values, int from, int count) {
    double sum = 0;
    for (int i = from; i < from + count; i++) {
      sum += values[i];
    }
    float mean = (float) (sum / count);
    for (int i = from; i < from + count; i++) {
      values[i] -= mean;
    }
  }

  public static void add(float[] sum, float factor, float[] values) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * values[i];
    }
  }

  public static void scale(float[] values, int from, int count, float factor) {
    for (int i = from; i < from + count; i++) {
      values[i] *= factor;
    }
  }

  /** Gives a stretch unit length, unless it is all zeros. */
  public static void normalise(float[] values, int from, int count) {
    float square = squaredLength(values, from, count);
    scale(values, from, count, square > 0 ? (float) (1 / Math.sqrt(square)) : 0);
  }
}
