package tragus.recognition.face.tuned;

import java.util.List;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.numeric.HalfMatrix;
import tragus.numeric.Lapack;
import tragus.numeric.Matrix;
import tragus.recognition.Archive;
import tragus.recognition.face.Role;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.features.Patches;
import tragus.recognition.face.features.Strokes;

/**
 * Reduces each patch, less its modality's mean, to the few directions in which a probe and its
 * photo vary together.
 *
 * @param means a row for each patch
 * @param axes {@link #KEPT} rows for each patch
 */
record PatchBasis(Sides means, Matrix axes) {
  static final int KEPT = 16;
  static final int WIDTH = KEPT * Patches.GRID.cells();

  /**
   * The weight of plain variance, which leaves P-RS something where the modalities share nothing.
   */
  private static final float OWN_VARIANCE = 0.2f;

  private static final List<Integer> PATCHES =
      IntStream.range(0, Patches.GRID.cells()).boxed().toList();

  static PatchBasis learn(Pairs pairs, Progress progress) {
    List<PatchBasis> parts =
        Parallel.map(PATCHES, "Learning the patches", progress, patch -> learn(pairs, patch));
    return new PatchBasis(
        Sides.each(
            role -> Matrix.stacked(parts.stream().map(part -> part.means.of(role)).toList())),
        Matrix.stacked(parts.stream().map(PatchBasis::axes).toList()));
  }

  private static PatchBasis learn(Pairs pairs, int patch) {
    Sides rows = Sides.each(role -> Strokes.patch(pairs.side(role), patch));
    Sides means = Sides.each(role -> Matrix.ofRows(List.of(rows.of(role).meanRow())));
    Sides centred = Sides.each(role -> rows.of(role).subtract(means.of(role).values()));
    // The scatter of the sums less that of the differences is the cross-covariance, made symmetric.
    Matrix shared =
        centred
            .sums()
            .scatter()
            .add((OWN_VARIANCE - 1) / (OWN_VARIANCE + 1), centred.differences().scatter());
    return new PatchBasis(means, Lapack.eigen(shared).vectors().rows(0, KEPT));
  }

  static PatchBasis in(Archive model) {
    return new PatchBasis(
        Sides.in(model, "patch-means"),
        new HalfMatrix(model.array("patch-axes"), Strokes.PATCH_LENGTH).widened());
  }

  void putInto(Archive model) {
    means.putInto(model, "patch-means");
    model.arrays().put("patch-axes", HalfMatrix.narrow(axes.values()));
  }

  /** A row of {@link #WIDTH} values for each face. */
  Matrix reduce(List<Description> faces, Role role, Progress progress) {
    return Matrix.joined(
        Parallel.map(
            PATCHES,
            "Reducing the patches",
            progress,
            patch ->
                Strokes.patch(faces, patch)
                    .subtract(means.of(role).row(patch))
                    .timesTransposed(axes.rows(patch * KEPT, (patch + 1) * KEPT))));
  }
}
