package tragus.recognition.face.tuned;

import java.util.List;
import tragus.numeric.Floats;
import tragus.numeric.Lapack;
import tragus.numeric.Matrix;
import tragus.numeric.Pca;
import tragus.recognition.face.Role;
import tragus.recognition.face.features.Description;

/**
 * Adapts a network that knows only photos: it discounts the ways in which a probe's embedding
 * differs from its photo's.
 */
final class EmbeddingSubspace {
  private static final double SHRINKAGE = 6;
  private static final int MOST_COMPONENTS = 1024;

  private EmbeddingSubspace() {}

  static Matrix embeddings(List<Description> faces) {
    return Matrix.ofRows(faces.stream().map(Description::embedding).toList());
  }

  /** The discriminants as rows, from embeddings that have lost their modality's mean. */
  static Matrix learn(Sides centred, int width) {
    Sides even = Sides.each(role -> centred.of(role).copy());
    for (Role role : Role.values()) {
      Floats.normalise(even.of(role).values(), 0, even.of(role).values().length);
    }
    Matrix axes =
        Pca.of(Matrix.stacked(List.of(even.probe(), even.reference())), MOST_COMPONENTS).axes();
    Sides reduced = Sides.each(role -> even.of(role).timesTransposed(axes));
    Matrix within = reduced.differences().scatter();
    within.addToDiagonal((SHRINKAGE * within.trace() + 1e-5) / axes.columns());
    Matrix whitening = Lapack.whitening(within);
    return Pca.of(reduced.sums().timesTransposed(whitening), width)
        .axes()
        .times(whitening)
        .times(axes);
  }
}
