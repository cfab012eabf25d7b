package tragus.recognition.face.tuned;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.core.sample.Modality;
import tragus.numeric.Floats;
import tragus.numeric.Matrix;
import tragus.recognition.Archive;
import tragus.recognition.face.FaceMatcher;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Recipe;
import tragus.recognition.face.Role;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.features.Patches;
import tragus.recognition.face.features.Strokes;
import tragus.recognition.face.training.Exemplar;
import tragus.recognition.face.training.ModelHeader;
import tragus.recognition.face.training.TrainedModel;
import tragus.recognition.face.training.TrainingSubjects;

/** The tuned preset's model. A face becomes its parts' projections, one after the other. */
public final class TunedModel implements TrainedModel {
  /** Faces are projected in blocks of one shape, so a template never depends on its batch. */
  private static final int BLOCK = 32;

  private final Archive archive;
  private final ModelHeader header;
  private final Subspaces subspaces;

  public TunedModel(Archive archive) {
    this.archive = archive;
    header = ModelHeader.in(archive);
    subspaces = Subspaces.in(archive, header.recipe().embedder() == null ? 2 : 3);
  }

  public static TunedModel train(
      List<Exemplar> exemplars, Modality probe, Recipe recipe, Progress progress) {
    TrainingSubjects set = TrainingSubjects.enough(exemplars, probe);
    Archive archive =
        TrainingSubjects.unlessAllAlike(() -> TunedTraining.learn(set, recipe, progress));
    ModelHeader.seal(archive, recipe, probe, set.subjects().size());
    return new TunedModel(archive);
  }

  @Override
  public Archive archive() {
    return archive;
  }

  @Override
  public ModelHeader header() {
    return header;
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
  public FaceMatcher matcher(FaceMethod method) {
    return new TunedMatcher(this, method, Fusion.in(archive, method));
  }

  /** How many values each part has, its cohort score included. */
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
    float[] similarity = new float[Patches.GRID.cells()];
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
    return IntStream.range(0, Patches.GRID.cells());
  }
}
