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
import tragus.recognition.face.features.Strokes;
import tragus.recognition.face.training.Sides;

/**
 * Reduces each patch, less its modality's mean, to the few directions in which a probe and its
 * photo vary together.
 *
 * @param means a row for each patch
 * @param axes {@link #KEPT} rows for each patch
 */
record PatchBasis(PatchSet set, Sides means, Matrix axes) {
  static final int KEPT = 16;

  /**
   * The weight of plain variance, which leaves P-RS something where the modalities share nothing.
   */
  private static final float OWN_VARIANCE = 0.2f;

  /** A basis, and the training pairs reduced by it. */
  record Reduction(PatchBasis basis, Sides pairs) {}

  static Reduction learn(PatchSet set, Pairs pairs, Progress progress) {
    List<Reduction> parts =
        Parallel.map(
            IntStream.range(0, PatchSet.PATCHES).boxed().toList(),
            "Learning the patches",
            progress,
            patch -> learn(set, pairs, patch));
    return new Reduction(
        new PatchBasis(
            set,
            Sides.each(
                role ->
                    Matrix.stacked(parts.stream().map(part -> part.basis.means.of(role)).toList())),
            Matrix.stacked(parts.stream().map(part -> part.basis.axes).toList())),
        Sides.each(
            role -> Matrix.joined(parts.stream().map(part -> part.pairs.of(role)).toList())));
  }

  private static Reduction learn(PatchSet set, Pairs pairs, int patch) {
    Sides rows = Sides.each(role -> set.folded(pairs.side(role), patch));
    // Faces lean either way equally often, so differences between their halves have no mean.
    Sides means =
        set == PatchSet.HEAD_ASYMMETRIC
            ? Sides.each(_ -> Matrix.zeros(1, Strokes.PATCH_LENGTH))
            : pairs.centre(rows);
    // The scatter of the sums less that of the differences is the cross-covariance, made symmetric.
    Matrix shared =
        rows.sums()
            .scatter()
            .add((OWN_VARIANCE - 1) / (OWN_VARIANCE + 1), rows.differences().scatter());
    Matrix axes = Lapack.leadingVectors(shared, KEPT);
    return new Reduction(
        new PatchBasis(set, means, axes),
        Sides.each(role -> evened(set, rows.of(role).timesTransposed(axes))));
  }

  static PatchBasis in(Archive model, PatchSet set) {
    return new PatchBasis(
        set,
        Sides.in(model, set.spelling() + "-means"),
        new HalfMatrix(model.array(set.spelling() + "-axes"), Strokes.PATCH_LENGTH).widened());
  }

  void putInto(Archive model) {
    means.putInto(model, set.spelling() + "-means");
    model.arrays().put(set.spelling() + "-axes", HalfMatrix.narrow(axes.values()));
  }

  /** A row for each face, with {@link #KEPT} values for each patch. */
  Matrix reduce(List<Description> faces, Role role) {
    return Matrix.joined(
        Parallel.map(
            IntStream.range(0, PatchSet.PATCHES).boxed().toList(),
            patch ->
                evened(
                    set,
                    set.folded(faces, patch)
                        .subtract(means.of(role).row(patch))
                        .timesTransposed(axes.rows(patch * KEPT, (patch + 1) * KEPT)))));
  }

  /** Differences keep their length: where a face's halves are alike, what is left is noise. */
  private static Matrix evened(PatchSet set, Matrix reduced) {
    return set == PatchSet.HEAD_ASYMMETRIC ? reduced : reduced.normaliseRows();
  }
}
