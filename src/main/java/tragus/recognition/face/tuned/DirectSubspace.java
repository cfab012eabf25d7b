package tragus.recognition.face.tuned;

import tragus.core.Progress;
import tragus.numeric.Floats;
import tragus.numeric.Matrix;
import tragus.recognition.face.training.Sides;

/**
 * The tuned D-RS (equation 21): one set of discriminants over all patches, for both modalities.
 *
 * <p>Covariance tapering takes the place of the bags. Bags help because they ignore most of the
 * scatter between patches, which few pairs cannot measure. Averaged over endlessly many bags of
 * neighbours, that is a scatter whose blocks shrink with the distance between their patches. It has
 * full rank however few the pairs are, so the subspace also holds faces unlike any that were
 * trained on.
 */
final class DirectSubspace {
  /** In patches. */
  private static final double REACH = 3;

  /** What is left of the scatter between patches that are far apart. */
  private static final double FAR = 0.5;

  private static final double SHRINKAGE = 1.4;

  private DirectSubspace() {}

  static Sides learn(Sides pairs, int width, Progress progress) {
    Matrix both =
        Discriminants.learn(
            pairs, width, SHRINKAGE, DirectSubspace::tapered, "Learning D-RS", progress);
    return new Sides(both, both);
  }

  /** In place. */
  private static Matrix tapered(Matrix scatter) {
    int kept = PatchBasis.KEPT;
    int across = PatchSet.COLUMNS;
    for (int a = 0; a < PatchSet.PATCHES; a++) {
      for (int b = 0; b < PatchSet.PATCHES; b++) {
        int rowsApart = a / across - b / across;
        double apart = Math.hypot(a % across - b % across, rowsApart) / REACH;
        float share = (float) (FAR + (1 - FAR) * Math.exp(-apart * apart / 2));
        for (int row = a * kept; row < (a + 1) * kept; row++) {
          Floats.scale(scatter.values(), row * scatter.columns() + b * kept, kept, share);
        }
      }
    }
    return scatter;
  }
}
