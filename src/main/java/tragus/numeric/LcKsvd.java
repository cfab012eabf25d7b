package tragus.numeric;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
public record LcKsvd(Rows atoms, Rows votes) {
  /**
   * Learns the dictionary and its classifier.
   *
   * @param labels each signal's class, from 0 and without gaps
   */
  public static LcKsvd learn(
      Rows signals, int[] labels, int sparsity, int rounds, Progress progress) {
    int width = signals.width();
    double[] labelWeights = labelWeights(labels);
    List<float[]> labelled = new ArrayList<>();
    List<float[]> start = new ArrayList<>();
    for (int i = 0; i < labels.length; i++) {
      float[] signal = Arrays.copyOf(signals.row(i), width + labelWeights.length);
      double length = Vectors.length(signal);
      float[] atom = Vectors.unit(signal);
      signal[width + labels[i]] = (float) labelWeights[labels[i]];
      atom[width + labels[i]] = (float) (labelWeights[labels[i]] * length / (length * length + 1));
      labelled.add(signal);
      start.add(atom);
    }
    Rows joint = Ksvd.learn(Rows.of(start), Rows.of(labelled), sparsity, rounds, progress);
    return split(joint, width, labelWeights);
  }

  private static double[] labelWeights(int[] labels) {
    int[] sizes = new int[Arrays.stream(labels).max().orElseThrow() + 1];
    Arrays.stream(labels).forEach(label -> sizes[label]++);
    return Arrays.stream(sizes).mapToDouble(size -> Math.sqrt(size + 1)).toArray();
  }

  /** Both parts are divided by the length of the atom's part; the ear paper misprints this. */
  private static LcKsvd split(Rows joint, int width, double[] labelWeights) {
    Rows atoms = Rows.zeros(joint.count(), width);
    Rows votes = Rows.zeros(joint.count(), labelWeights.length);
    for (int i = 0; i < joint.count(); i++) {
      float[] both = joint.row(i);
      float[] atom = Arrays.copyOf(both, width);
      double length = Vectors.length(atom);
      float[] vote = new float[labelWeights.length];
      for (int label = 0; label < vote.length && length > 0; label++) {
        vote[label] = (float) (both[width + label] / labelWeights[label] / length);
      }
      atoms.set(i, Vectors.unit(atom));
      votes.set(i, vote);
    }
    return new LcKsvd(atoms, votes);
  }
}
