package tragus.numeric;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tragus.core.Progress;

/**
 * Label-consistent K-SVD (Jiang, Lin and Davis, 2013) with one atom for each training signal and α
 * = β = λ = 1.
 *
 * <p>Two identities shorten it and change nothing. With an atom for each signal, K-SVD within a
 * class already rests at the signals themselves, so each first code has one weight and the ridge
 * regressions are divisions. And the rows of Q for the n atoms of a class all equal that class's
 * row of H, so one row of weight √(n + 1) stands for them all.
 *
 * @param atoms of unit length
 * @param votes for each atom, what a unit of it adds to each class's response
 */
public record LcKsvd(Matrix atoms, Matrix votes) {
  /**
   * Learns the dictionary and its classifier.
   *
   * @param labels each signal's class, from 0 and without gaps
   */
  public static LcKsvd learn(
      Matrix signals, int[] labels, int sparsity, int rounds, Progress progress) {
    int width = signals.columns();
    double[] labelWeights = labelWeights(labels);
    Matrix targets = Matrix.zeros(labels.length, labelWeights.length);
    for (int i = 0; i < labels.length; i++) {
      targets.values()[i * labelWeights.length + labels[i]] = (float) labelWeights[labels[i]];
    }
    Matrix atoms = signals.rows(0, labels.length).normaliseRows();
    Matrix votes = regression(new Omp(atoms, 1).codes(signals), targets);
    Matrix joint =
        Ksvd.learn(
            Matrix.joined(List.of(atoms, votes)),
            Matrix.joined(List.of(signals, targets)),
            sparsity,
            rounds,
            progress);
    return split(joint, width, labelWeights);
  }

  /** The ridge regression of targets on codes of one atom each, which equal signals share. */
  private static Matrix regression(List<SparseCode> codes, Matrix targets) {
    float[][] sums = new float[codes.size()][targets.columns()];
    double[] energies = new double[codes.size()];
    for (int i = 0; i < codes.size(); i++) {
      SparseCode code = codes.get(i);
      for (int k = 0; k < code.atoms().length; k++) {
        Floats.add(sums[code.atoms()[k]], code.weights()[k], targets.row(i));
        energies[code.atoms()[k]] += code.weights()[k] * code.weights()[k];
      }
    }
    return Matrix.ofRows(
        IntStream.range(0, sums.length)
            .mapToObj(atom -> Vectors.scaled(sums[atom], 1 / (energies[atom] + 1)))
            .toList());
  }

  private static double[] labelWeights(int[] labels) {
    int[] sizes = new int[Arrays.stream(labels).max().orElseThrow() + 1];
    Arrays.stream(labels).forEach(label -> sizes[label]++);
    return Arrays.stream(sizes).mapToDouble(size -> Math.sqrt(size + 1)).toArray();
  }

  /** Both parts are divided by the length of the atom's part; the ear paper misprints this. */
  private static LcKsvd split(Matrix joint, int width, double[] labelWeights) {
    List<float[]> atoms = new ArrayList<>();
    List<float[]> votes = new ArrayList<>();
    for (int i = 0; i < joint.rows(); i++) {
      float[] both = joint.row(i);
      float[] atom = Arrays.copyOf(both, width);
      double length = Vectors.length(atom);
      float[] vote = new float[labelWeights.length];
      for (int label = 0; label < vote.length && length > 0; label++) {
        vote[label] = (float) (both[width + label] / labelWeights[label] / length);
      }
      atoms.add(Vectors.unit(atom));
      votes.add(vote);
    }
    return new LcKsvd(Matrix.ofRows(atoms), Matrix.ofRows(votes));
  }
}
