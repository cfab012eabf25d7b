package tragus.recognition.face;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import tragus.core.Modality;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.numeric.Floats;
import tragus.numeric.Matrix;
import tragus.recognition.Archive;

/** The tuned preset's model. A face becomes its parts' projections, one after the other. */
final class TunedModel extends FaceModel {
  /** Faces are projected in blocks of one shape, so a template never depends on its batch. */
  private static final int BLOCK = 32;

  private final Subspaces subspaces;

  TunedModel(Archive archive) {
    super(archive);
    subspaces = Subspaces.in(archive, header().recipe().embedder() == null ? 2 : 3);
  }

  static TunedModel learn(
      List<Exemplar> exemplars, Modality probe, Recipe recipe, Progress progress) {
    TrainingSet set = TrainingSet.enough(exemplars, probe);
    Archive archive = TrainingSet.unlessAllAlike(() -> TunedTraining.learn(set, recipe, progress));
    ModelHeader.seal(archive, recipe, probe, set.subjects().size());
    return new TunedModel(archive);
  }

  @Override
  public List<int[]> bags() {
    return PrototypeSubspace.BAGS.stream()
        .map(
            bag ->
                shownPatches()
                    .filter(shown -> Arrays.binarySearch(bag, Strokes.patchUnder(shown)) >= 0)
                    .toArray())
        .toList();
  }

  @Override
  FaceMatcher trainedMatcher(FaceMethod method) {
    return new TunedMatcher(this, method, Fusion.in(archive(), method));
  }

  /** How many values each part has, its crowding included. */
  int[] widths() {
    return subspaces.parts().stream().mapToInt(part -> part.weights().probe().rows() + 1).toArray();
  }

  List<float[]> vectors(List<Description> faces, Role role) {
    List<Matrix> blocks =
        Parallel.map(
            faces.stream().gather(Gatherers.windowFixed(BLOCK)).toList(),
            block -> {
              List<Description> full = new ArrayList<>(block);
              full.addAll(Collections.nCopies(BLOCK - block.size(), block.getFirst()));
              return Matrix.joined(subspaces.project(full, role));
            });
    return IntStream.range(0, faces.size())
        .mapToObj(i -> blocks.get(i / BLOCK).row(i % BLOCK))
        .toList();
  }

  /** The cosine that each patch would give on its own, over the parts that see patches. */
  float[] patchSimilarities(Description probe, Description reference, float[] weights) {
    Sides reduced =
        Sides.each(
            role ->
                subspaces
                    .patches()
                    .reduce(List.of(role == Role.PROBE ? probe : reference), role, Progress.NONE));
    // Prototypes carry the comparison where the modalities' own features do not match.
    Sides discriminants = subspaces.parts().get(weights[0] > 0 ? 0 : 1).weights();
    float[] similarity = new float[FaceViews.PATCHES.cells()];
    shownPatches()
        .forEach(
            shown -> {
              int from = Strokes.patchUnder(shown) * PatchBasis.KEPT;
              int to = from + PatchBasis.KEPT;
              Sides alone =
                  Sides.each(
                      role ->
                          reduced
                              .of(role)
                              .columns(from, to)
                              .timesTransposed(discriminants.of(role).columns(from, to))
                              .normaliseRows());
              similarity[shown] =
                  (float) Floats.dot(alone.probe().values(), alone.reference().values());
            });
    return similarity;
  }

  private static IntStream shownPatches() {
    return IntStream.range(0, FaceViews.PATCHES.cells());
  }
}
