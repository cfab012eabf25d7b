package tragus.numeric;

/** Arithmetic on single vectors, in loops that the compiler turns into vector instructions. */
public final class Vectors {
  private Vectors() {}

  public static float dot(float[] a, float[] b) {
    // Four sums, since one would wait for each addition in turn.
    float first = 0;
    float second = 0;
    float third = 0;
    float fourth = 0;
    int i = 0;
    for (; i + 3 < a.length; i += 4) {
      first += a[i] * b[i];
      second += a[i + 1] * b[i + 1];
      third += a[i + 2] * b[i + 2];
      fourth += a[i + 3] * b[i + 3];
    }
    for (; i < a.length; i++) {
      first += a[i] * b[i];
    }
    return first + second + third + fourth;
  }

  /** Adds a multiple of the second vector to the first. */
  public static void add(float[] sum, float factor, float[] vector) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * vector[i];
    }
  }

  public static float[] scaled(float[] vector, double factor) {
    float[] scaled = new float[vector.length];
    add(scaled, (float) factor, vector);
    return scaled;
  }

  public static double length(float[] vector) {
    return Math.sqrt(dot(vector, vector));
  }

  /** A copy at unit length; zeros stay zeros. */
  public static float[] unit(float[] vector) {
    double length = length(vector);
    return scaled(vector, length > 0 ? 1 / length : 0);
  }
}
