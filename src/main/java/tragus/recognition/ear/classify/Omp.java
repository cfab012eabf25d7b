package tragus.recognition.ear.classify;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.numeric.Floats;
import tragus.numeric.Matrix;
import tragus.numeric.Vectors;

/**
 * Orthogonal matching pursuit, which solves the paper's equations 7 and 12. It works from dot
 * products alone (Rubinstein, Zibulevsky and Elad, 2008), so that a step never touches the atoms
 * themselves.
 */
final class Omp {
  /** The share of a signal's energy, or an atom's, that single precision cannot tell from none. */
  private static final double NOTHING = 1e-5;

  private static final int BATCH = 160;

  private final Matrix atoms;
  private final List<float[]> gram;
  private final int sparsity;

  /** The atoms must have unit length. */
  Omp(Matrix atoms, int sparsity) {
    this.atoms = atoms;
    this.gram = Vectors.rowsOf(atoms.gram());
    this.sparsity = Math.min(sparsity, atoms.rows());
  }

  SparseCode code(float[] signal) {
    return pursue(Vectors.dots(signal, atoms), Floats.dot(signal, signal));
  }

  List<SparseCode> codes(Matrix signals) {
    List<Integer> starts =
        IntStream.iterate(0, i -> i < signals.rows(), i -> i + BATCH).boxed().toList();
    return Parallel.map(starts, i -> batch(signals.rows(i, Math.min(i + BATCH, signals.rows()))))
        .stream()
        .flatMap(List::stream)
        .toList();
  }

  private List<SparseCode> batch(Matrix signals) {
    Matrix dots = signals.timesTransposed(atoms);
    float[] energies = signals.squaredLengths();
    return IntStream.range(0, energies.length)
        .mapToObj(i -> pursue(dots.row(i), energies[i]))
        .toList();
  }

  /** Each step makes one more atom orthogonal to the chosen ones, known only by its products. */
  private SparseCode pursue(float[] residualDots, double energy) {
    int[] chosen = new int[sparsity];
    float[][] basisDots = new float[sparsity][];
    double[] alongBasis = new double[sparsity];
    double left = energy;
    int count = 0;
    for (; count < sparsity && left > NOTHING * energy; count++) {
      int atom = largest(residualDots);
      float[] dots = gram.get(atom).clone();
      for (int earlier = 0; earlier < count; earlier++) {
        Floats.add(dots, -basisDots[earlier][atom], basisDots[earlier]);
      }
      if (dots[atom] < NOTHING) {
        break;
      }
      double length = Math.sqrt(dots[atom]);
      chosen[count] = atom;
      basisDots[count] = Vectors.scaled(dots, 1 / length);
      alongBasis[count] = residualDots[atom] / length;
      Floats.add(residualDots, (float) -alongBasis[count], basisDots[count]);
      left -= alongBasis[count] * alongBasis[count];
    }
    float[] weights = new float[count];
    for (int i = count - 1; i >= 0; i--) {
      double rest = alongBasis[i];
      for (int later = i + 1; later < count; later++) {
        rest -= basisDots[i][chosen[later]] * weights[later];
      }
      weights[i] = (float) (rest / basisDots[i][chosen[i]]);
    }
    return new SparseCode(Arrays.copyOf(chosen, count), weights);
  }

  private static int largest(float[] values) {
    int best = 0;
    float size = 0;
    for (int i = 0; i < values.length; i++) {
      if (Math.abs(values[i]) > size) {
        size = Math.abs(values[i]);
        best = i;
      }
    }
    return best;
  }
}
