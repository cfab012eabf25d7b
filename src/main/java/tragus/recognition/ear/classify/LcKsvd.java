package tragus.recognition.ear.classify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tragus.core.Progress;
import tragus.numeric.Floats;
import tragus.numeric.Matrix;
import tragus.numeric.Vectors;

/**
 * Label-consistent K-SVD (Jiang, Lin and Davis, 2013), which solves the ear paper's equation 4,
 * with one atom for each training signal and α = β = λ = 1. Matrices here are the paper's
 * transposed: a signal or an atom is a row.
 *
 * <p>Two identities shorten it and change nothing. With an atom for each signal, K-SVD within a
 * class converges to the signals themselves, so each initial code has one weight and the ridge
 * regressions are divisions. And the rows of Q for the n atoms of a class all equal that class's
 * row of H, so one row of weight √(n + 1) stands for them all, and A is learned as part of W.
 *
 * @param atoms the dictionary D*, of unit length
 * @param classifier the linear classifier W*: what a unit of each atom adds to each class's
 *     response
 */
record LcKsvd(Matrix atoms, Matrix classifier) {
  /**
   * Learns the dictionary and its classifier.
   *
   * @param signals the gallery's feature vectors, Y of equation 3
   * @param labels each signal's class, from 0 and without gaps
   */
  static LcKsvd learn(Matrix signals, int[] labels, int sparsity, int rounds, Progress progress) {
    int width = signals.columns();
    double[] labelWeights = labelWeights(labels);
    Matrix targets = Matrix.zeros(labels.length, labelWeights.length);
    for (int i = 0; i < labels.length; i++) {
      targets.values()[i * labelWeights.length + labels[i]] = (float) labelWeights[labels[i]];
    }

    // Equation 7 gives the initial codes, and equations 8 to 10 the initial A and W.
    Matrix atoms = signals.rows(0, labels.length).normaliseRows();
    Matrix classifier = regression(new Omp(atoms, 1).codes(signals), targets);

    // Equation 5 stacks the labels onto the signals, which leaves the K-SVD problem of equation 6.
    Matrix joint =
        Ksvd.learn(
            Matrix.joined(List.of(atoms, classifier)),
            Matrix.joined(List.of(signals, targets)),
            sparsity,
            rounds,
            progress);
    return split(joint, width, labelWeights);
  }

  /**
   * Equations 8 to 10: the ridge regression of targets on codes of one atom each, which equal
   * signals share. Equation 9 is misprinted, and has the form of equation 10.
   */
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

  /**
   * Equation 11. Both parts are divided by the length of the dictionary's atom; as printed, it
   * divides the classifier by its own length.
   */
  private static LcKsvd split(Matrix joint, int width, double[] labelWeights) {
    List<float[]> atoms = new ArrayList<>();
    List<float[]> classifier = new ArrayList<>();
    for (int i = 0; i < joint.rows(); i++) {
      float[] both = joint.row(i);
      float[] atom = Arrays.copyOf(both, width);
      double length = Vectors.length(atom);
      float[] response = new float[labelWeights.length];
      for (int label = 0; label < response.length && length > 0; label++) {
        response[label] = (float) (both[width + label] / labelWeights[label] / length);
      }
      atoms.add(Vectors.unit(atom));
      classifier.add(response);
    }
    return new LcKsvd(Matrix.ofRows(atoms), Matrix.ofRows(classifier));
  }
}
