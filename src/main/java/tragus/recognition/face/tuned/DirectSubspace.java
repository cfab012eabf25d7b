package tragus.recognition.face.tuned;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import tragus.core.Progress;
import tragus.core.sample.Grid;
import tragus.numeric.Floats;
import tragus.numeric.Lapack;
import tragus.numeric.Matrix;
import tragus.numeric.Pca;
import tragus.recognition.face.features.Patches;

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
  private static final String STAGE = "Learning D-RS";
  private static final int STEPS = 6;

  /** In patches. */
  private static final double REACH = 3;

  /** What is left of the scatter between patches that are far apart. */
  private static final double FAR = 0.5;

  private static final double SHRINKAGE = 3;

  private DirectSubspace() {}

  /** The discriminants as rows. Unpaired photos show more of how faces vary. */
  static Matrix learn(Sides pairs, List<Matrix> unpaired, int width, Progress progress) {
    progress.report(STAGE, 0, STEPS);
    Matrix within = tapered(pairs.differences().scatter());
    progress.report(STAGE, 1, STEPS);
    Matrix whitening =
        Lapack.whitening(within.addToDiagonal(SHRINKAGE * within.trace() / within.rows()));
    progress.report(STAGE, 2, STEPS);
    Matrix between = pairs.sums().scatter();
    for (Matrix photos : unpaired) {
      progress.report(STAGE, 2, STEPS);
      between.add(2, photos.scatter());
    }
    tapered(between);
    var step = new AtomicInteger(3);
    Matrix axes =
        Pca.leadingSpan(
            width,
            between.rows(),
            rows -> {
              progress.report(STAGE, step.getAndIncrement(), STEPS);
              return rows.times(whitening).times(between).timesTransposed(whitening);
            });
    return axes.times(whitening);
  }

  /** In place. */
  private static Matrix tapered(Matrix scatter) {
    Grid grid = Patches.GRID;
    int kept = PatchBasis.KEPT;
    for (int a = 0; a < grid.cells(); a++) {
      for (int b = 0; b < grid.cells(); b++) {
        double apart =
            Math.hypot(grid.leftOf(a) - grid.leftOf(b), grid.topOf(a) - grid.topOf(b))
                / grid.stride()
                / REACH;
        float share = (float) (FAR + (1 - FAR) * Math.exp(-apart * apart / 2));
        for (int row = a * kept; row < (a + 1) * kept; row++) {
          Floats.scale(scatter.values(), row * scatter.columns() + b * kept, kept, share);
        }
      }
    }
    return scatter;
  }
}
