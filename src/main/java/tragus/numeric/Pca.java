package tragus.numeric;

import java.util.Arrays;
import java.util.Random;
import java.util.function.UnaryOperator;

/**
 * Principal components.
 *
 * @param axes unit vectors as rows, the one with most scatter first
 * @param scatter the sum of squares along each axis
 */
public record Pca(Matrix axes, float[] scatter) {
  /** Below this share of the largest eigenvalue, single precision leaves only rounding error. */
  private static final double NOISE = 1e-6;

  /** The components of rows that are already centred, through the smaller of the two products. */
  public static Pca of(Matrix centred, int atMost) {
    if (centred.rows() >= centred.columns()) {
      return ofScatter(centred.scatter()).first(atMost);
    }
    Pca dual = ofScatter(centred.gram()).first(atMost);
    return new Pca(dual.axes.times(centred).normaliseRows(), dual.scatter);
  }

  /** Every component that has any scatter. Data with none at all is an ArithmeticException. */
  public static Pca ofScatter(Matrix scatter) {
    Lapack.Eigen eigen = Lapack.eigen(scatter);
    float[] values = eigen.values();
    int rank = 0;
    while (rank < values.length && values[rank] > NOISE * values[0]) {
      rank++;
    }
    if (rank == 0) {
      throw new ArithmeticException("The data does not vary");
    }
    return new Pca(eigen.vectors(), values).first(rank);
  }

  /**
   * Orthonormal rows that nearly span a scatter's leading components, by three rounds of subspace
   * iteration. Where only the span matters this is far cheaper than the components themselves.
   *
   * @param timesScatter multiplies rows by the scatter
   */
  public static Matrix leadingSpan(int count, int size, UnaryOperator<Matrix> timesScatter) {
    var random = new Random(0);
    Matrix rows = Matrix.zeros(count, size);
    for (int i = 0; i < rows.values().length; i++) {
      rows.values()[i] = random.nextFloat() - 0.5f;
    }
    for (int round = 0; round < 3; round++) {
      rows = timesScatter.apply(rows).normaliseRows();
      rows = Lapack.whitening(rows.gram().addToDiagonal(1e-4)).times(rows);
    }
    return rows;
  }

  public Pca first(int atMost) {
    return atMost >= scatter.length
        ? this
        : new Pca(axes.rows(0, atMost), Arrays.copyOf(scatter, atMost));
  }

  /** The fewest components that hold this share of the scatter. */
  public Pca holding(double share) {
    double wanted = 0;
    for (float value : scatter) {
      wanted += share * value;
    }
    int count = 0;
    for (double held = 0; held < wanted && count < scatter.length; count++) {
      held += scatter[count];
    }
    return first(count);
  }

  /** The axes, each times its scatter to a power: -0.5 whitens. */
  public Matrix axesScaled(double power) {
    Matrix scaled = axes.copy();
    for (int i = 0; i < scatter.length; i++) {
      float factor = (float) Math.pow(scatter[i], power);
      Floats.scale(scaled.values(), i * axes.columns(), axes.columns(), factor);
    }
    return scaled;
  }
}
