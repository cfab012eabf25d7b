package tragus.recognition.face.tuned;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.numeric.Floats;
import tragus.numeric.Matrix;
import tragus.numeric.Pca;
import tragus.recognition.face.Role;
import tragus.recognition.face.training.Sides;

/**
 * The tuned P-RS (equations 13 to 18), on the symmetric patches of the head and of the inner face.
 *
 * <p>Every patch has unit length, so the cosine kernel is a dot product and every step from the
 * patches to the template is linear. The prototypes, the bags and the discriminants therefore fold
 * into one matrix for each modality, and the model need not keep any prototype.
 */
final class PrototypeSubspace {
  /** The patches of the head, and then those of the inner face. */
  private static final int PATCHES = 2 * PatchSet.PATCHES;

  private static final int MOST_PROTOTYPES = 400;
  private static final int PATCHES_A_BAG = 8;
  private static final int COMPONENTS_A_BAG = 112;
  private static final double SHRINKAGE = 1.4;

  /** Between 0, which leaves a bag's components as they are, and 0.5, which whitens them. */
  private static final double EVENING = 0.45;

  private PrototypeSubspace() {}

  /** Equation 12. Every patch is dealt into one bag, so that none is left out. */
  static List<int[]> bags() {
    List<Integer> patches = new ArrayList<>(IntStream.range(0, PATCHES).boxed().toList());
    Collections.shuffle(patches, new Random(0));
    return patches.stream()
        .gather(Gatherers.windowFixed(PATCHES_A_BAG))
        .map(bag -> bag.stream().mapToInt(i -> i).sorted().toArray())
        .toList();
  }

  /** Each modality's discriminants as rows. They are learned over all the bags together. */
  static Sides learn(Sides pairs, int width, Progress progress) {
    List<int[]> bags = bags();
    List<Sides> ofBag =
        Parallel.map(
            bags, "Relating faces to prototypes", progress, bag -> relation(gather(pairs, bag)));
    Sides related =
        Sides.each(
            role ->
                Matrix.joined(
                    IntStream.range(0, bags.size())
                        .mapToObj(
                            b ->
                                gather(pairs.of(role), bags.get(b))
                                    .timesTransposed(ofBag.get(b).of(role)))
                        .toList()));
    // With few pairs, only so many directions are seen to vary.
    int seen = Math.min(width, pairs.probe().rows());
    Matrix axes =
        Discriminants.learn(
            related, seen, SHRINKAGE, UnaryOperator.identity(), "Learning P-RS", progress);
    return Sides.each(role -> fold(axes, bags, ofBag.stream().map(bag -> bag.of(role)).toList()));
  }

  /**
   * For each modality, the map from a bag's patches to the principal components of their
   * similarities to that modality's prototypes (equations 15 and 16).
   */
  private static Sides relation(Sides faces) {
    Sides prototypes = faces.first(MOST_PROTOTYPES);
    Sides similarities = Sides.each(role -> faces.of(role).timesTransposed(prototypes.of(role)));
    for (Role role : Role.values()) {
      // One modality's similarities may spread far more than the other's.
      double evening = 1 / length(similarities.of(role));
      similarities.of(role).scale(evening);
      prototypes.of(role).scale(evening);
    }
    Matrix axes =
        Pca.ofScatter(similarities.probe().scatter().add(1, similarities.reference().scatter()))
            .first(COMPONENTS_A_BAG)
            .axesScaled(-EVENING);
    axes.scale(1 / length(similarities.probe().timesTransposed(axes)));
    return Sides.each(role -> axes.times(prototypes.of(role)));
  }

  private static double length(Matrix matrix) {
    return Math.sqrt(Floats.dot(matrix.values(), matrix.values()) + Float.MIN_NORMAL);
  }

  private static Sides gather(Sides faces, int[] bag) {
    return Sides.each(role -> gather(faces.of(role), bag));
  }

  private static Matrix gather(Matrix faces, int[] bag) {
    int kept = PatchBasis.KEPT;
    return Matrix.joined(
        Arrays.stream(bag).mapToObj(p -> faces.columns(p * kept, (p + 1) * kept)).toList());
  }

  /** The one matrix that does what the bags' maps and then the axes would. */
  private static Matrix fold(Matrix axes, List<int[]> bags, List<Matrix> ofBag) {
    int kept = PatchBasis.KEPT;
    Matrix folded = Matrix.zeros(axes.rows(), PATCHES * kept);
    int left = 0;
    for (int bag = 0; bag < bags.size(); bag++) {
      Matrix part = axes.columns(left, left + ofBag.get(bag).rows()).times(ofBag.get(bag));
      left += ofBag.get(bag).rows();
      int[] patches = bags.get(bag);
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
