package tragus.numeric;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/**
 * Row-major matrix products on the calling thread. Java arrays are passed without a copy, which
 * holds up the garbage collector meanwhile: keep each call well under a second.
 */
public final class Blas {
  private static final int ROW_MAJOR = 101;
  private static final MethodHandle SGEMM =
      OpenBlas.function(
          "cblas_sgemm",
          FunctionDescriptor.ofVoid(
              JAVA_INT,
              JAVA_INT,
              JAVA_INT,
              JAVA_INT,
              JAVA_INT,
              JAVA_INT,
              JAVA_FLOAT,
              ADDRESS,
              JAVA_INT,
              ADDRESS,
              JAVA_INT,
              JAVA_FLOAT,
              ADDRESS,
              JAVA_INT),
          Linker.Option.critical(true));

  private static final int LOWER = 122;

  /** Linked at first use, since only training needs it. */
  private static final class Square {
    static final MethodHandle SSYRK =
        OpenBlas.function(
            "cblas_ssyrk",
            FunctionDescriptor.ofVoid(
                JAVA_INT,
                JAVA_INT,
                JAVA_INT,
                JAVA_INT,
                JAVA_INT,
                JAVA_FLOAT,
                ADDRESS,
                JAVA_INT,
                JAVA_FLOAT,
                ADDRESS,
                JAVA_INT),
            Linker.Option.critical(true));
  }

  private Blas() {}

  /**
   * A matrix in memory.
   *
   * @param stride values from one stored row to the next
   * @param transposed whether rows and columns are swapped from how they are stored
   */
  public record View(MemorySegment values, int rows, int columns, int stride, boolean transposed) {
    public static View of(MemorySegment values, int rows, int columns) {
      return new View(values, rows, columns, columns, false);
    }

    public static View of(float[] values, int rows, int columns) {
      return of(MemorySegment.ofArray(values), rows, columns);
    }

    public View t() {
      return new View(values, /* rows= */ columns, /* columns= */ rows, stride, !transposed);
    }

    private int order() {
      return transposed ? 112 : 111;
    }

    private boolean fits() {
      long lines = transposed ? columns : rows;
      long length = transposed ? rows : columns;
      return length <= stride && ((lines - 1) * stride + length) * Float.BYTES <= values.byteSize();
    }
  }

  /** Sets c to a·b + keep·c, in floats. */
  public static void multiplyFloats(View a, View b, float keep, View c) {
    check(a, b, c);
    try {
      SGEMM.invokeExact(
          ROW_MAJOR, a.order(), b.order(), c.rows, c.columns, a.columns, 1f, a.values, a.stride,
          b.values, b.stride, keep, c.values, c.stride);
    } catch (Throwable e) {
      throw new AssertionError(e);
    }
  }

  /** Sets the lower triangle of c to that of a·aᵀ, in floats, for half the work. */
  static void squareFloats(View a, View c) {
    check(a, a.t(), c);
    try {
      Square.SSYRK.invokeExact(
          ROW_MAJOR, LOWER, a.order(), c.rows, a.columns, 1f, a.values, a.stride, 0f, c.values,
          c.stride);
    } catch (Throwable e) {
      throw new AssertionError(e);
    }
  }

  /** Native code checks no bounds, so a wrong shape would corrupt memory instead of failing. */
  private static void check(View a, View b, View c) {
    boolean agree = a.columns == b.rows && a.rows == c.rows && b.columns == c.columns;
    if (!agree || c.transposed || !a.fits() || !b.fits() || !c.fits()) {
      throw new IllegalArgumentException("Cannot multiply " + a + " by " + b + " into " + c);
    }
  }
}
