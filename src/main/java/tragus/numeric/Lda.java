package tragus.numeric;

import java.util.Arrays;

/**
 * Linear discriminant analysis, for comparison by cosine.
 *
 * <p>The discriminants whiten the within-class scatter and span the class means. A cosine is the
 * same in any orthonormal basis of that span, so two Cholesky factors stand in for the generalised
 * eigenproblem.
 */
public final class Lda {
  /** Keeps a factorisation possible when two classes, or all of one class's samples, are equal. */
  private static final double JITTER = 1e-5;

  private Lda() {}

  /**
   * The discriminants as rows: one fewer than the classes, or as many as the data has columns.
   *
   * @param classOfRow numbered from 0 without gaps
   * @param shrinkage the multiple of its mean eigenvalue that is added to the within-class scatter
   */
  public static Matrix of(Matrix centred, int[] classOfRow, double shrinkage) {
    Matrix means = classMeans(centred, classOfRow);
    Matrix residuals = centred.copy();
    int width = centred.columns();
    for (int row = 0; row < classOfRow.length; row++) {
      for (int column = 0; column < width; column++) {
        residuals.values()[row * width + column] -= means.at(classOfRow[row], column);
      }
    }
    Matrix within = residuals.scatter();
    double total = Floats.squaredLength(centred.values(), 0, centred.values().length);
    within.addToDiagonal((shrinkage * within.trace() + JITTER * total) / width);
    Matrix whitening = Lapack.whitening(within);
    if (width < means.rows()) {
      return whitening;
    }
    // The data is centred, so the last mean lies in the span of the others.
    Matrix spanning = means.rows(0, means.rows() - 1).timesTransposed(whitening);
    Matrix products = spanning.gram();
    products.addToDiagonal(JITTER * products.trace() / products.rows());
    return Lapack.whitening(products).times(spanning).times(whitening);
  }

  private static Matrix classMeans(Matrix data, int[] classOfRow) {
    int width = data.columns();
    int[] counts = new int[Arrays.stream(classOfRow).max().orElseThrow() + 1];
    Matrix means = Matrix.zeros(counts.length, width);
    for (int row = 0; row < classOfRow.length; row++) {
      counts[classOfRow[row]]++;
      for (int column = 0; column < width; column++) {
        means.values()[classOfRow[row] * width + column] += data.at(row, column);
      }
    }
    for (int c = 0; c < counts.length; c++) {
      Floats.scale(means.values(), c * width, width, 1f / counts[c]);
    }
    return means;
  }
}
