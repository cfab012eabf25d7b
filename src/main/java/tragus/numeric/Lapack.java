package tragus.numeric;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/**
 * Factorisations of symmetric matrices. LAPACK reads by columns, so its upper triangle is our lower
 * one and its eigenvector columns are our rows.
 */
public final class Lapack {
  private static final int BY_COLUMNS = 102;
  private static final MethodHandle SYEVD =
      OpenBlas.function(
          "LAPACKE_ssyevd",
          FunctionDescriptor.of(
              JAVA_INT, JAVA_INT, JAVA_BYTE, JAVA_BYTE, JAVA_INT, ADDRESS, JAVA_INT, ADDRESS));
  private static final MethodHandle SYEVR =
      OpenBlas.function(
          "LAPACKE_ssyevr",
          FunctionDescriptor.of(
              JAVA_INT,
              JAVA_INT,
              JAVA_BYTE,
              JAVA_BYTE,
              JAVA_BYTE,
              JAVA_INT,
              ADDRESS,
              JAVA_INT,
              JAVA_FLOAT,
              JAVA_FLOAT,
              JAVA_INT,
              JAVA_INT,
              JAVA_FLOAT,
              ADDRESS,
              ADDRESS,
              ADDRESS,
              JAVA_INT,
              ADDRESS));
  private static final MethodHandle POTRF =
      OpenBlas.function(
          "LAPACKE_spotrf",
          FunctionDescriptor.of(JAVA_INT, JAVA_INT, JAVA_BYTE, JAVA_INT, ADDRESS, JAVA_INT));
  private static final MethodHandle TRTRI =
      OpenBlas.function(
          "LAPACKE_strtri",
          FunctionDescriptor.of(
              JAVA_INT, JAVA_INT, JAVA_BYTE, JAVA_BYTE, JAVA_INT, ADDRESS, JAVA_INT));

  private Lapack() {}

  /** Eigenvalues, largest first, and their unit eigenvectors as rows. */
  public record Eigen(float[] values, Matrix vectors) {}

  public static Eigen eigen(Matrix symmetric) {
    int n = symmetric.rows();
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment a = arena.allocateFrom(JAVA_FLOAT, symmetric.values());
      MemorySegment ascending = arena.allocate(JAVA_FLOAT, n);
      call(SYEVD, BY_COLUMNS, (byte) 'V', (byte) 'L', n, a, n, ascending);
      var eigen = new Eigen(new float[n], Matrix.zeros(n, n));
      for (int i = 0; i < n; i++) {
        long from = n - 1L - i;
        eigen.values[i] = ascending.getAtIndex(JAVA_FLOAT, from);
        MemorySegment.copy(a, JAVA_FLOAT, from * n * Float.BYTES, eigen.vectors.values(), i * n, n);
      }
      return eigen;
    }
  }

  /** The first rows of {@link #eigen}'s vectors, without the work of finding the rest. */
  public static Matrix leadingVectors(Matrix symmetric, int count) {
    int n = symmetric.rows();
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment ascending = arena.allocate(JAVA_FLOAT, (long) count * n);
      call(
          SYEVR,
          BY_COLUMNS,
          (byte) 'V',
          (byte) 'I',
          (byte) 'L',
          n,
          arena.allocateFrom(JAVA_FLOAT, symmetric.values()),
          n,
          0f,
          0f,
          n - count + 1,
          n,
          0f,
          arena.allocate(JAVA_INT),
          arena.allocate(JAVA_FLOAT, n),
          ascending,
          n,
          arena.allocate(JAVA_INT, 2L * n));
      Matrix vectors = Matrix.zeros(count, n);
      for (int i = 0; i < count; i++) {
        MemorySegment.copy(
            ascending, JAVA_FLOAT, (count - 1L - i) * n * Float.BYTES, vectors.values(), i * n, n);
      }
      return vectors;
    }
  }

  /** The inverse W of a positive definite matrix's Cholesky factor, so that W·A·Wᵀ = I. */
  public static Matrix whitening(Matrix positive) {
    int n = positive.rows();
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment a = arena.allocateFrom(JAVA_FLOAT, positive.values());
      call(POTRF, BY_COLUMNS, (byte) 'U', n, a, n);
      call(TRTRI, BY_COLUMNS, (byte) 'U', (byte) 'N', n, a, n);
      Matrix lower = Matrix.zeros(n, n);
      for (int i = 0; i < n; i++) {
        MemorySegment.copy(a, JAVA_FLOAT, (long) i * n * Float.BYTES, lower.values(), i * n, i + 1);
      }
      return lower;
    }
  }

  private static void call(MethodHandle routine, Object... arguments) {
    int status;
    try {
      status = (int) routine.invokeWithArguments(arguments);
    } catch (Throwable e) {
      throw new AssertionError(e);
    }
    if (status != 0) {
      throw new ArithmeticException("LAPACK cannot factorise the matrix: status " + status);
    }
  }
}
