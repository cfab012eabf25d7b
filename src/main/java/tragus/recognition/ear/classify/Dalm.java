package tragus.recognition.ear.classify;

import tragus.numeric.Lapack;
import tragus.numeric.Matrix;
import tragus.numeric.Vectors;

/**
 * Minimises ½‖Ax − b‖² + λ‖x‖₁ by the dual augmented Lagrangian method (Yang, Zhou, Ganesh, Sastry
 * and Ma, 2013). Only Aᵀy of the dual variable y is needed, so a step costs one product with a
 * matrix as wide as there are atoms, however long they are.
 */
final class Dalm {
  private static final float PENALTY = 0.02f;
  private static final int MOST_STEPS = 400;
  private static final double SETTLED = 1e-3;

  private final Matrix atoms;
  private final Matrix inverse;
  private final float ridge;

  /** The atoms, and later the signals, should have unit length. */
  Dalm(Matrix atoms, double lambda) {
    this.atoms = atoms;
    this.ridge = (float) (lambda / PENALTY);
    Matrix root = Lapack.whitening(atoms.gram().addToDiagonal(ridge));
    this.inverse = root.transposedTimes(root);
  }

  /** The weight of every atom. */
  float[] code(float[] signal) {
    float[] pull = Vectors.scaled(Vectors.dots(Vectors.dots(signal, atoms), inverse), 1 / PENALTY);
    float[] x = new float[atoms.rows()];
    float[] dual = new float[x.length];
    float[] bounded = new float[x.length];
    float[] target = new float[x.length];
    for (int step = 0; step < MOST_STEPS; step++) {
      for (int i = 0; i < x.length; i++) {
        bounded[i] = Math.clamp(dual[i] + x[i] / PENALTY, -1, 1);
        target[i] = bounded[i] - x[i] / PENALTY;
      }
      float[] solved = Vectors.dots(target, inverse);
      double moved = 0;
      for (int i = 0; i < x.length; i++) {
        dual[i] = target[i] - ridge * solved[i] + pull[i];
        float change = PENALTY * (dual[i] - bounded[i]);
        x[i] += change;
        moved += change * change;
      }
      if (Math.sqrt(moved) <= SETTLED * Vectors.length(x)) {
        break;
      }
    }
    return x;
  }
}
