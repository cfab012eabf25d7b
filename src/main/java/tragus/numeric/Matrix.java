package tragus.numeric;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import tragus.core.Parallel;

/** Floats, row by row. The methods that change it in place say so. */
public record Matrix(int rows, int columns, float[] values) {
  /** Products are cut into tiles of a fixed size, so the thread count never changes a sum. */
  private static final int TILE = 768;

  /** Columns that are mirrored together, so that their rows stay in cache. */
  private static final int MIRRORED = 32;

  public Matrix {
    if (values.length != (long) rows * columns) {
      throw new IllegalArgumentException(values.length + " values for " + rows + "x" + columns);
    }
  }

  public static Matrix zeros(int rows, int columns) {
    return new Matrix(rows, columns, new float[Math.multiplyExact(rows, columns)]);
  }

  public static Matrix ofRows(List<float[]> rows) {
    Matrix all = zeros(rows.size(), rows.getFirst().length);
    for (int row = 0; row < all.rows; row++) {
      System.arraycopy(rows.get(row), 0, all.values, row * all.columns, all.columns);
    }
    return all;
  }

  /** The matrices one below the other. */
  public static Matrix stacked(List<Matrix> parts) {
    Matrix all = zeros(parts.stream().mapToInt(Matrix::rows).sum(), parts.getFirst().columns);
    int at = 0;
    for (Matrix part : parts) {
      System.arraycopy(part.values, 0, all.values, at, part.values.length);
      at += part.values.length;
    }
    return all;
  }

  /** The matrices side by side. */
  public static Matrix joined(List<Matrix> parts) {
    Matrix all = zeros(parts.getFirst().rows, parts.stream().mapToInt(Matrix::columns).sum());
    int left = 0;
    for (Matrix part : parts) {
      for (int row = 0; row < all.rows; row++) {
        System.arraycopy(
            part.values, row * part.columns, all.values, row * all.columns + left, part.columns);
      }
      left += part.columns;
    }
    return all;
  }

  public float at(int row, int column) {
    return values[row * columns + column];
  }

  public float[] row(int row) {
    return Arrays.copyOfRange(values, row * columns, (row + 1) * columns);
  }

  public Matrix copy() {
    return rows(0, rows);
  }

  public Matrix rows(int from, int to) {
    return new Matrix(to - from, columns, Arrays.copyOfRange(values, from * columns, to * columns));
  }

  public Matrix columns(int from, int to) {
    Matrix part = zeros(rows, to - from);
    for (int row = 0; row < rows; row++) {
      System.arraycopy(values, row * columns + from, part.values, row * part.columns, part.columns);
    }
    return part;
  }

  public Matrix times(Matrix other) {
    return product(view(), other.view());
  }

  /** The dot product of each row with each of the other's rows. */
  public Matrix timesTransposed(Matrix other) {
    return product(view(), other.view().t());
  }

  public Matrix transposedTimes(Matrix other) {
    return product(view().t(), other.view());
  }

  /** The dot product of each row with each row. */
  public Matrix gram() {
    return symmetricProduct(view());
  }

  /** The sum over the rows of each one's product with itself. */
  public Matrix scatter() {
    return symmetricProduct(view().t());
  }

  public float[] meanRow() {
    double[] sum = new double[columns];
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        sum[column] += at(row, column);
      }
    }
    float[] mean = new float[columns];
    for (int column = 0; column < columns; column++) {
      mean[column] = (float) (sum[column] / rows);
    }
    return mean;
  }

  /** The squared length of each row. */
  public float[] squaredLengths() {
    float[] squares = new float[rows];
    for (int row = 0; row < rows; row++) {
      squares[row] = Floats.squaredLength(values, row * columns, columns);
    }
    return squares;
  }

  public double trace() {
    double sum = 0;
    for (int i = 0; i < rows; i++) {
      sum += at(i, i);
    }
    return sum;
  }

  /** Subtracts a vector from every row, in place. */
  public Matrix subtract(float[] vector) {
    for (int row = 0; row < rows; row++) {
      for (int column = 0, at = row * columns; column < columns; column++) {
        values[at + column] -= vector[column];
      }
    }
    return this;
  }

  /** Adds a multiple of another matrix, in place. */
  public Matrix add(float factor, Matrix other) {
    Floats.add(values, factor, other.values);
    return this;
  }

  /** Adds to the diagonal, in place. */
  public Matrix addToDiagonal(double amount) {
    for (int i = 0; i < rows; i++) {
      values[i * columns + i] += (float) amount;
    }
    return this;
  }

  /** Multiplies every value, in place. */
  public Matrix scale(double factor) {
    Floats.scale(values, 0, values.length, (float) factor);
    return this;
  }

  /** Gives every row unit length, in place. A row of zeros stays so. */
  public Matrix normaliseRows() {
    for (int row = 0; row < rows; row++) {
      Floats.normalise(values, row * columns, columns);
    }
    return this;
  }

  public Blas.View view() {
    return Blas.View.of(values, rows, columns);
  }

  /** Half is computed and half mirrored. */
  private static Matrix symmetricProduct(Blas.View a) {
    Matrix c = product(a, a.t(), true);
    for (int left = 0; left < c.columns; left += MIRRORED) {
      int right = Math.min(left + MIRRORED, c.columns);
      for (int row = 0; row < right; row++) {
        for (int column = Math.max(left, row + 1); column < right; column++) {
          c.values[row * c.columns + column] = c.values[column * c.columns + row];
        }
      }
    }
    return c;
  }

  private static Matrix product(Blas.View a, Blas.View b) {
    return product(a, b, false);
  }

  private static Matrix product(Blas.View a, Blas.View b, boolean lowerOnly) {
    Matrix c = zeros(a.rows(), b.columns());
    int across = Math.ceilDiv(c.columns, TILE);
    Parallel.forEach(
        Math.ceilDiv(c.rows, TILE) * across,
        tile -> {
          int top = tile / across * TILE;
          int left = tile % across * TILE;
          Blas.View into = band(band(c.view(), top).t(), left).t();
          if (!lowerOnly || left < top) {
            Blas.multiplyFloats(band(a, top), band(b.t(), left).t(), 0, into);
          } else if (left == top) {
            Blas.squareFloats(band(a, top), into);
          }
        });
    return c;
  }

  private static Blas.View band(Blas.View of, int top) {
    MemorySegment rest =
        of.values().asSlice((long) Float.BYTES * top * (of.transposed() ? 1 : of.stride()));
    return new Blas.View(
        rest, Math.min(TILE, of.rows() - top), of.columns(), of.stride(), of.transposed());
  }
}
