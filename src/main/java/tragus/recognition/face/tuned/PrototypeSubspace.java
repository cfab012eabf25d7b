package tragus.recognition.face.tuned;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.numeric.Floats;
import tragus.numeric.Lapack;
import tragus.numeric.Matrix;
import tragus.numeric.Pca;
import tragus.recognition.face.Role;
import tragus.recognition.face.training.Bags;

/**
 * The tuned P-RS (equations 13 to 18). Its kernel is the dot product with a unit prototype, so
 * every step from the patches to the template is linear, and all bags fold into one matrix for each
 * modality.
 */
final class PrototypeSubspace {
  static final List<int[]> BAGS = Bags.drawn(0);

  private static final int MOST_PROTOTYPES = 400;
  private static final int MOST_PAIRS = 2400;
  private static final int MOST_PAIRS_TO_COMPACT = 1000;
  private static final double VARIANCE_KEPT = 0.99;
  private static final double SHRINKAGE = 0.2;

  private PrototypeSubspace() {}

  /** Each modality's discriminants as rows. */
  static Sides learn(Sides allPairs, int width, Progress progress) {
    Sides pairs = allPairs.first(MOST_PAIRS);
    Sides some = allPairs.first(MOST_PAIRS_TO_COMPACT);
    List<Sides> ofBag =
        Parallel.map(BAGS, "Learning P-RS", progress, bag -> learn(gather(pairs, bag)));

    List<Matrix> wide =
        Parallel.map(
            IntStream.range(0, BAGS.size()).boxed().toList(),
            bag -> {
              Sides faces = gather(some, BAGS.get(bag));
              return Sides.each(role -> faces.of(role).timesTransposed(ofBag.get(bag).of(role)))
                  .sums();
            });
    Matrix axes = Pca.of(Matrix.joined(wide), width).axes();
    return Sides.each(role -> fold(axes, ofBag.stream().map(bag -> bag.of(role)).toList()));
  }

  private static Sides learn(Sides faces) {
    Sides prototypes = faces.first(MOST_PROTOTYPES);
    Sides related =
        Sides.each(role -> faces.of(role).timesTransposed(prototypes.of(role).normaliseRows()));
    for (Role role : Role.values()) {
      // One modality's likenesses may spread far more than the other's.
      float[] values = related.of(role).values();
      double evening = 1 / Math.sqrt(Floats.dot(values, values) + Float.MIN_NORMAL);
      related.of(role).scale(evening);
      prototypes.of(role).scale(evening);
    }
    Matrix axes =
        Pca.ofScatter(related.probe().scatter().add(1, related.reference().scatter()))
            .holding(VARIANCE_KEPT)
            .axes();
    Matrix within = related.differences().timesTransposed(axes).scatter();
    within.addToDiagonal((SHRINKAGE * within.trace() + 1e-5) / within.rows());
    Matrix discriminants = Lapack.whitening(within).times(axes);
    return Sides.each(role -> discriminants.times(prototypes.of(role)));
  }

  private static Sides gather(Sides faces, int[] bag) {
    int kept = PatchBasis.KEPT;
    return Sides.each(
        role ->
            Matrix.joined(
                Arrays.stream(bag)
                    .mapToObj(p -> faces.of(role).columns(p * kept, (p + 1) * kept))
                    .toList()));
  }

  /** The one matrix that does what the bags' discriminants and then the axes would. */
  static Matrix fold(Matrix axes, List<Matrix> ofBag) {
    int kept = PatchBasis.KEPT;
    Matrix folded = Matrix.zeros(axes.rows(), PatchBasis.WIDTH);
    int left = 0;
    for (int bag = 0; bag < BAGS.size(); bag++) {
      Matrix part = axes.columns(left, left + ofBag.get(bag).rows()).times(ofBag.get(bag));
      left += ofBag.get(bag).rows();
      int[] patches = BAGS.get(bag);
      for (int row = 0; row < part.rows(); row++) {
        for (int i = 0; i < part.columns(); i++) {
          folded.values()[row * folded.columns() + patches[i / kept] * kept + i % kept] +=
              part.at(row, i);
        }
      }
    }
    return folded;
  }
}
