package tragus.recognition.ear.classify;

import java.util.ArrayList;
import java.util.List;
import tragus.core.Progress;
import tragus.numeric.Floats;
import tragus.numeric.Matrix;
import tragus.numeric.Vectors;

/**
 * Dictionary learning by K-SVD, which solves the paper's equation 6. One power iteration stands in
 * for each singular value decomposition.
 */
final class Ksvd {
  private Ksvd() {}

  /** One signal's use of an atom, and what its code leaves unexplained. */
  private record AtomUse(float weight, float[] residual) {}

  static Matrix learn(Matrix start, Matrix signals, int sparsity, int rounds, Progress progress) {
    Matrix atoms = start.rows(0, start.rows()).normaliseRows();
    for (int round = 0; round < rounds; round++) {
      progress.report("Learning the dictionary", round, rounds);
      atoms = improved(Vectors.rowsOf(atoms), signals, new Omp(atoms, sparsity).codes(signals));
    }
    return atoms;
  }

  private static Matrix improved(List<float[]> atoms, Matrix signals, List<SparseCode> codes) {
    List<List<AtomUse>> uses = atoms.stream().<List<AtomUse>>map(_ -> new ArrayList<>()).toList();
    for (int i = 0; i < codes.size(); i++) {
      SparseCode code = codes.get(i);
      float[] residual = signals.row(i);
      Floats.add(residual, -1, code.combine(atoms));
      for (int k = 0; k < code.atoms().length; k++) {
        uses.get(code.atoms()[k]).add(new AtomUse(code.weights()[k], residual));
      }
    }
    List<float[]> improved = new ArrayList<>();
    for (int atom = 0; atom < atoms.size(); atom++) {
      improved.add(refitted(atoms.get(atom), uses.get(atom)));
    }
    return Matrix.ofRows(improved);
  }

  /** The direction that best explains what the other atoms leave. The residuals follow it. */
  private static float[] refitted(float[] atom, List<AtomUse> uses) {
    float[] sum = new float[atom.length];
    for (AtomUse use : uses) {
      Floats.add(use.residual, use.weight, atom);
      Floats.add(sum, use.weight, use.residual);
    }
    float[] refitted = Vectors.length(sum) > 0 ? Vectors.unit(sum) : atom;
    for (AtomUse use : uses) {
      Floats.add(use.residual, (float) -Floats.dot(use.residual, refitted), refitted);
    }
    return refitted;
  }
}
