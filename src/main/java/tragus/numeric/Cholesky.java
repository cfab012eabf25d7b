package tragus.numeric;

import java.util.Optional;

/** Solves small symmetric positive definite systems, by the factoring that needs no roots. */
public final class Cholesky {
  private Cholesky() {}

  /**
   * The x of a·x = b, or empty if the square matrix a is singular. Only the upper triangle of a is
   * read, and both are overwritten.
   */
  public static Optional<double[]> solve(double[] a, double[] b) {
    return solve(a, b, b.length);
  }

  /** The same, far sooner, for a matrix that is zero further than this from its diagonal. */
  public static Optional<double[]> solve(double[] a, double[] b, int band) {
    int size = b.length;
    for (int pivot = 0; pivot < size; pivot++) {
      double diagonal = a[pivot * size + pivot];
      if (!(diagonal > 0)) {
        return Optional.empty();
      }
      int end = Math.min(size, pivot + band + 1);
      for (int row = pivot + 1; row < end; row++) {
        double times = a[pivot * size + row] / diagonal;
        b[row] -= times * b[pivot];
        for (int column = row; column < end; column++) {
          a[row * size + column] -= times * a[pivot * size + column];
        }
      }
    }
    for (int row = size - 1; row >= 0; row--) {
      for (int column = row + 1; column < Math.min(size, row + band + 1); column++) {
        b[row] -= a[row * size + column] * b[column];
      }
      b[row] /= a[row * size + row];
    }
    return Optional.of(b);
  }
}
