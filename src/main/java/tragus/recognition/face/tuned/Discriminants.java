package tragus.recognition.face.tuned;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import tragus.core.Progress;
import tragus.numeric.Lapack;
import tragus.numeric.Matrix;
import tragus.numeric.Pca;
import tragus.recognition.face.training.Sides;

/** Regularised linear discriminant analysis (equations 9 to 11) where each class is one pair. */
final class Discriminants {
  private Discriminants() {}

  /**
   * The discriminants as rows.
   *
   * @param taper damps the parts of a scatter that few pairs cannot measure, in place
   */
  static Matrix learn(
      Sides pairs,
      int width,
      double shrinkage,
      UnaryOperator<Matrix> taper,
      String stage,
      Progress progress) {
    int steps = 5;
    progress.report(stage, 0, steps);
    Matrix within = taper.apply(pairs.differences().scatter());
    Matrix whitening =
        Lapack.whitening(within.addToDiagonal(shrinkage * within.trace() / within.rows()));
    progress.report(stage, 1, steps);
    Matrix between = taper.apply(pairs.sums().scatter());
    if (width >= between.rows()) {
      return whitening;
    }
    var step = new AtomicInteger(2);
    return Pca.leadingSpan(
            width,
            between.rows(),
            rows -> {
              progress.report(stage, step.getAndIncrement(), steps);
              return rows.times(whitening).times(between).timesTransposed(whitening);
            })
        .times(whitening);
  }
}
