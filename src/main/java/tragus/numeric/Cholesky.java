package tragus.numeric;

import java.util.Arrays;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.decomposition.chol.CholeskyDecompositionInner_DDRM;

/** Solves symmetric positive definite systems. */
public final class Cholesky {
  private Cholesky() {}

  /** The x of a·x = b, or empty if the square matrix a is singular. Both are overwritten. */
  public static Optional<double[]> solve(double[] a, double[] b) {
    int size = b.length;
    if (!factor(a, size)) {
      return Optional.empty();
    }
    TriangularSolver_DDRM.solveL(a, b, size);
    TriangularSolver_DDRM.solveTranL(a, b, size);
    return Optional.of(b);
  }

  /** The matrix W for which WᵀW is the inverse of a scatter matrix with a ridge on its diagonal. */
  public static Rows whitener(Rows scatter, double ridge) {
    int size = scatter.count();
    double[] lower = new double[size * size];
    Arrays.setAll(lower, i -> scatter.values()[i] + (i % (size + 1) == 0 ? ridge : 0));
    if (!factor(lower, size)) {
      throw new IllegalArgumentException("A ridge of " + ridge + " leaves the matrix singular");
    }
    TriangularSolver_DDRM.invertLower(lower, size);
    Rows whitener = Rows.zeros(size, size);
    for (int i = 0; i < lower.length; i++) {
      whitener.values()[i] = (float) lower[i];
    }
    return whitener;
  }

  private static boolean factor(double[] matrix, int size) {
    return new CholeskyDecompositionInner_DDRM(true)
        .decompose(DMatrixRMaj.wrap(size, size, matrix));
  }
}
