package tragus.numeric;

import java.util.List;
import java.util.stream.IntStream;

/** Arithmetic on whole vectors that leaves its arguments as they are. */
public final class Vectors {
  private Vectors() {}

  public static float[] scaled(float[] vector, double factor) {
    float[] scaled = new float[vector.length];
    Floats.add(scaled, (float) factor, vector);
    return scaled;
  }

  public static double length(float[] vector) {
    return Math.sqrt(Floats.squaredLength(vector, 0, vector.length));
  }

  /** Zeros stay zeros. */
  public static float[] unit(float[] vector) {
    float[] unit = vector.clone();
    Floats.normalise(unit, 0, unit.length);
    return unit;
  }

  /** The largest value at each position. NaN counts as no value. */
  public static float[] maxima(List<float[]> vectors) {
    float[] most = vectors.getFirst().clone();
    for (float[] vector : vectors) {
      for (int i = 0; i < most.length; i++) {
        most[i] = Float.isNaN(most[i]) || vector[i] > most[i] ? vector[i] : most[i];
      }
    }
    return most;
  }

  public static List<float[]> rowsOf(Matrix matrix) {
    return IntStream.range(0, matrix.rows()).mapToObj(matrix::row).toList();
  }

  /** The dot product of a vector with each row. */
  public static float[] dots(float[] vector, Matrix rows) {
    return new Matrix(1, vector.length, vector).timesTransposed(rows).values();
  }
}
