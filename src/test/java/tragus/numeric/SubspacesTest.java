package tragus.numeric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubspacesTest {
  @Test
  void tiledProductsEqualPlainSums() {
    Matrix a = random(800, 5, 1);
    Matrix b = random(1600, 5, 2);
    Matrix wide = random(5, 1600, 3);

    for (int[] at : new int[][] {{0, 0}, {767, 768}, {768, 767}, {799, 1599}}) {
      float[] column = wide.columns(at[1], at[1] + 1).values();
      assertThat((double) a.timesTransposed(b).at(at[0], at[1]))
          .isCloseTo(Floats.dot(a.row(at[0]), b.row(at[1])), within(1e-5));
      assertThat((double) a.times(wide).at(at[0], at[1]))
          .isCloseTo(Floats.dot(a.row(at[0]), column), within(1e-5));
      assertThat((double) wide.transposedTimes(wide).at(at[0], at[1]))
          .isCloseTo(Floats.dot(wide.columns(at[0], at[0] + 1).values(), column), within(1e-5));
    }
  }

  @Test
  void halfPrecisionKeepsThreeDigits() {
    Matrix matrix = random(3, 5000, 4);

    assertThat(
            new HalfMatrix(HalfMatrix.narrow(matrix.values()), matrix.columns())
                .rows(1, 3)
                .values())
        .containsExactly(matrix.rows(1, 3).values(), within(2e-3f));
  }

  @ParameterizedTest
  @CsvSource({"40,6", "6,40"})
  void principalAxesAreOrthonormalAndHoldTheScatterThatTheyState(int rows, int columns) {
    Matrix data = random(rows, columns, 5);

    Pca pca = Pca.of(data, 4);

    assertThat(pca.axes().timesTransposed(pca.axes()).values())
        .containsExactly(Matrix.zeros(4, 4).addToDiagonal(1).values(), within(1e-4f));
    assertThat(pca.axes().timesTransposed(data).squaredLengths())
        .containsExactly(pca.scatter(), within(1e-3f));
    assertThat(pca.scatter()[0]).isGreaterThan(pca.scatter()[3]);
    assertThat(pca.holding(0.01).scatter()).hasSize(1);
  }

  /**
   * The textbook way: whiten the within-class scatter, then take the between-class eigenvectors.
   */
  @ParameterizedTest
  @CsvSource({"30,8,0", "10,25,1"})
  void discriminantsGiveTheCosinesOfTheGeneralisedEigenvectors(
      int classes, int width, double shrinkage) {
    Matrix data = random(2 * classes, width, 6);
    data.subtract(data.meanRow());
    Matrix second = data.rows(classes, 2 * classes);
    Matrix differences = data.rows(0, classes).add(-1, second);
    Matrix within = differences.transposedTimes(differences);
    Matrix whitening =
        Pca.ofScatter(within.addToDiagonal(shrinkage * within.trace() / width)).axesScaled(-0.5);
    Matrix means = data.rows(0, classes).add(1, second).timesTransposed(whitening);
    Matrix textbook =
        Pca.ofScatter(means.transposedTimes(means)).first(classes - 1).axes().times(whitening);

    Matrix fast =
        Lda.of(
            data, IntStream.range(0, 2 * classes).map(row -> row % classes).toArray(), shrinkage);

    assertThat(fast.rows()).isEqualTo(textbook.rows());
    assertThat(cosines(fast)).containsExactly(cosines(textbook), within(1e-3f));
  }

  private static float[] cosines(Matrix discriminants) {
    Matrix projected =
        random(5, discriminants.columns(), 7).timesTransposed(discriminants).normaliseRows();
    return projected.timesTransposed(projected).values();
  }

  private static Matrix random(int rows, int columns, long seed) {
    var random = new Random(seed);
    Matrix matrix = Matrix.zeros(rows, columns);
    for (int i = 0; i < matrix.values().length; i++) {
      matrix.values()[i] = (float) random.nextGaussian();
    }
    return matrix;
  }
}
