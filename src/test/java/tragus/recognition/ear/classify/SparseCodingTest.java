package tragus.recognition.ear.classify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static tragus.recognition.ear.classify.PlainSparseCoding.columns;
import static tragus.recognition.ear.classify.PlainSparseCoding.random;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import tragus.core.Progress;
import tragus.numeric.Cholesky;
import tragus.numeric.Floats;
import tragus.numeric.Matrix;
import tragus.numeric.Vectors;

class SparseCodingTest {
  @Property(tries = 30, seed = "1")
  void pursuitByDotProductsEqualsPlainPursuit(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int sparsity) {
    Matrix atoms = random(40, 30, seed).normaliseRows();
    Matrix signal = random(1, 30, seed + 1);
    DMatrixRMaj plain = PlainSparseCoding.omp(columns(atoms), columns(signal), sparsity);

    SparseCode code = new Omp(atoms, sparsity).code(signal.values());

    assertThat(code.atoms()).hasSize(sparsity).doesNotHaveDuplicates();
    for (int k = 0; k < sparsity; k++) {
      assertThat((double) code.weights()[k]).isCloseTo(plain.get(code.atoms()[k]), within(1e-4));
    }
  }

  @Test
  void pursuitSurvivesEqualAtomsAndAnEmptySignal() {
    float[] atom = {0.6f, 0.8f, 0};
    var coder = new Omp(Matrix.ofRows(List.of(atom, atom, new float[3])), 8);

    assertThat(coder.code(new float[] {3, 4, 9}).weights())
        .containsExactly(new float[] {5}, within(1e-5f));
    assertThat(coder.code(new float[3]).atoms()).isEmpty();
  }

  @Property(tries = 5, seed = "1")
  void theShortenedLcKsvdEqualsThePapersEquations(@ForAll long seed) {
    Matrix signals = random(12, 20, seed).scale(0.3);
    int[] labels = IntStream.range(0, 12).map(i -> i / 3).toArray();
    DMatrixRMaj plain = PlainSparseCoding.lcKsvd(columns(signals), 3, 3, 3);

    LcKsvd fast = LcKsvd.learn(signals, labels, 3, 3, Progress.NONE);

    for (int atom = 0; atom < 12; atom++) {
      double squares = 0;
      for (int i = 0; i < 20; i++) {
        squares += plain.get(i, atom) * plain.get(i, atom);
      }
      for (int i = 0; i < 20; i++) {
        assertThat((double) fast.atoms().at(atom, i))
            .isCloseTo(plain.get(i, atom) / Math.sqrt(squares), within(2e-3));
      }
      for (int label = 0; label < 4; label++) {
        assertThat((double) fast.classifier().at(atom, label))
            .isCloseTo(plain.get(20 + 12 + label, atom) / Math.sqrt(squares), within(2e-3));
      }
    }
  }

  @Test
  void learningStopsWhenItsProgressIsCancelled() {
    Progress cancelling =
        (_, done, _) -> {
          if (done == 2) {
            throw new IllegalStateException("cancelled");
          }
        };
    assertThatThrownBy(() -> LcKsvd.learn(random(4, 6, 1), new int[4], 2, 50, cancelling))
        .hasMessage("cancelled");
  }

  /** At the minimum, no atom meets the residual by more than λ, and those in use by just λ. */
  @Property(tries = 10, seed = "1")
  void dalmReachesTheMinimum(@ForAll long seed) {
    float lambda = 0.05f;
    Matrix atoms = random(60, 40, seed).normaliseRows();
    float[] signal = Vectors.scaled(atoms.row(7), 0.8);
    Floats.add(signal, -0.6f, atoms.row(31));

    float[] code = new Dalm(atoms, lambda).code(signal);

    Floats.add(signal, -1, new Matrix(1, 60, code).times(atoms).values());
    float[] slopes = Vectors.dots(signal, atoms);
    assertThat(slopes[7]).isCloseTo(lambda, within(0.01f));
    assertThat(slopes[31]).isCloseTo(-lambda, within(0.01f));
    for (int atom = 0; atom < 60; atom++) {
      assertThat(Math.abs(slopes[atom])).isLessThan(lambda + 0.01f);
      assertThat(Math.abs(code[atom]) > 0.05).isEqualTo(atom == 7 || atom == 31);
    }
  }

  @Test
  void aSmallSystemIsSolvedUnlessSingular() {
    assertThat(Cholesky.solve(new double[] {4, 2, 2, 3}, new double[] {8, 8}).orElseThrow())
        .containsExactly(new double[] {1, 2}, within(1e-12));
    assertThat(Cholesky.solve(new double[4], new double[2])).isEmpty();
    double[] banded = {2, -1, 0, 0, 0, 2, -1, 0, 0, 0, 2, -1, 0, 0, 0, 2};
    assertThat(Cholesky.solve(banded, new double[] {0, 0, 0, 5}, 1).orElseThrow())
        .containsExactly(new double[] {1, 2, 3, 4}, within(1e-12));
  }
}
