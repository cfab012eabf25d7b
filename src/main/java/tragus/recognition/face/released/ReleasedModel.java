package tragus.recognition.face.released;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.numeric.HalfMatrix;
import tragus.numeric.Matrix;
import tragus.recognition.Archive;
import tragus.recognition.face.FaceMatcher;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Role;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.features.Patches;
import tragus.recognition.face.features.Strokes;
import tragus.recognition.face.training.Bags;
import tragus.recognition.face.training.ModelHeader;
import tragus.recognition.face.training.Sides;
import tragus.recognition.face.training.TrainedModel;

/**
 * A tuned model of format 1. A face becomes its D-RS, P-RS and embedding parts, one after the
 * other.
 */
public final class ReleasedModel implements TrainedModel {
  /** The directions that each patch is reduced to. */
  private static final int KEPT = 16;

  private final Archive archive;
  private final ModelHeader header;
  private final Sides patchMeans;
  private final Matrix patchAxes;
  private final List<CohortSubspace> parts;
  private final @Nullable Sides embeddingMeans;

  public ReleasedModel(Archive archive) {
    this.archive = archive;
    header = ModelHeader.in(archive);
    boolean embeds = header.recipe().embedder() != null;
    patchMeans = Sides.in(archive, "patch-means");
    patchAxes = new HalfMatrix(archive.array("patch-axes"), Strokes.PATCH_LENGTH).widened();
    parts =
        Stream.of("d-rs", "p-rs", "embedding")
            .limit(embeds ? 3 : 2)
            .map(name -> CohortSubspace.in(archive, name))
            .toList();
    embeddingMeans = embeds ? Sides.in(archive, "embedding-means") : null;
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
    return Bags.drawn(0).stream()
        .map(
            bag ->
                IntStream.range(0, Patches.GRID.cells())
                    .filter(shown -> Arrays.binarySearch(bag, Strokes.patchUnder(shown)) >= 0)
                    .toArray())
        .toList();
  }

  @Override
  public FaceMatcher matcher(FaceMethod method) {
    return new ReleasedMatcher(this, method);
  }

  /** How many values each part has, its cohort score included. */
  int[] widths() {
    return parts.stream().mapToInt(part -> part.weights().probe().rows() + 1).toArray();
  }

  Matrix project(List<Description> faces, Role role) {
    Matrix reduced = reduce(faces, role);
    List<Matrix> projected = new ArrayList<>();
    projected.add(parts.get(0).project(reduced, role));
    projected.add(parts.get(1).project(reduced, role));
    if (embeddingMeans != null) {
      Matrix embeddings =
          Matrix.ofRows(faces.stream().map(face -> face.embeddings().grey()).toList());
      projected.add(
          parts.get(2).project(embeddings.subtract(embeddingMeans.of(role).values()), role));
    }
    return Matrix.joined(projected);
  }

  /** The cosine that each patch would give on its own in one of the first two parts. */
  float[] patchSimilarities(Description probe, Description reference, int part) {
    Sides reduced =
        Sides.each(role -> reduce(List.of(role == Role.PROBE ? probe : reference), role));
    float[] similarity = new float[Patches.GRID.cells()];
    for (int shown = 0; shown < similarity.length; shown++) {
      similarity[shown] =
          reduced.cosineWithin(parts.get(part).weights(), Strokes.patchUnder(shown) * KEPT, KEPT);
    }
    return similarity;
  }

  private Matrix reduce(List<Description> faces, Role role) {
    return Matrix.joined(
        IntStream.range(0, Patches.GRID.cells())
            .mapToObj(
                patch ->
                    Strokes.patch(faces, patch)
                        .subtract(patchMeans.of(role).row(patch))
                        .timesTransposed(patchAxes.rows(patch * KEPT, (patch + 1) * KEPT)))
            .toList());
  }
}
