package tragus.numeric;

import java.util.ArrayList;
import java.util.List;
import tragus.core.Progress;

/** Dictionary learning by K-SVD, with one power step in place of each singular value problem. */
final class Ksvd {
  private Ksvd() {}

  /** One signal's use of an atom, and what its code leaves unexplained. */
  private record Use(float weight, float[] residual) {}

  static Matrix learn(Matrix start, Matrix signals, int sparsity, int rounds, Progress progress) {
    Matrix atoms = start.rows(0, start.rows()).normaliseRows();
    for (int round = 0; round < rounds; round++) {
      progress.report("Learning the dictionary", round, rounds);
      atoms = improved(Vectors.rowsOf(atoms), signals, new Omp(atoms, sparsity).codes(signals));
    }
    return atoms;
  }

  private static Matrix improved(List<float[]> atoms, Matrix signals, List<SparseCode> codes) {
    List<List<Use>> uses = atoms.stream().<List<Use>>map(_ -> new ArrayList<>()).toList();
    for (int i = 0; i < codes.size(); i++) {
      SparseCode code = codes.get(i);
      float[] residual = signals.row(i);
      Floats.add(residual, -1, code.combine(atoms));
      for (int k = 0; k < code.atoms().length; k++) {
        uses.get(code.atoms()[k]).add(new Use(code.weights()[k], residual));
      }
    }
    List<float[]> improved = new ArrayList<>();
    for (int atom = 0; atom < atoms.size(); atom++) {
      improved.add(refitted(atoms.get(atom), uses.get(atom)));
    }
    return Matrix.ofRows(improved);
  }

  /** The direction that best explains what the other atoms leave. The residuals follow it. */
  private static float[] refitted(float[] atom, List<Use> uses) {
    float[] sum = new float[atom.length];
    for (Use use : uses) {
      Floats.add(use.residual, use.weight, atom);
      Floats.add(sum, use.weight, use.residual);
    }
    float[] refitted = Vectors.length(sum) > 0 ? Vectors.unit(sum) : atom;
    for (Use use : uses) {
      Floats.add(use.residual, (float) -Floats.dot(use.residual, refitted), refitted);
    }
    return refitted;
  }
}
