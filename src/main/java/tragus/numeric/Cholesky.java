package tragus.numeric;

import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.decomposition.chol.CholeskyDecompositionInner_DDRM;

/** Solves small symmetric positive definite systems. */
public final class Cholesky {
  private Cholesky() {}

  /**
   * The x of a·x = b, or empty if the square matrix a is singular. Only the upper triangle of a is
   * read, and both are overwritten.
   */
  public static Optional<double[]> solve(double[] a, double[] b) {
    int size = b.length;
    if (!new CholeskyDecompositionInner_DDRM(true).decompose(DMatrixRMaj.wrap(size, size, a))) {
      return Optional.empty();
    }
    TriangularSolver_DDRM.solveL(a, b, size);
    TriangularSolver_DDRM.solveTranL(a, b, size);
    return Optional.of(b);
  }
}
