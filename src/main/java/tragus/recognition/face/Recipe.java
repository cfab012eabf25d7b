package tragus.recognition.face;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.sample.Preset;
import tragus.core.sample.Sample;
import tragus.recognition.face.embedding.Embedder;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.features.Strokes;

/** What to train, and with it how a face is described. */
public record Recipe(Preset preset, List<FaceMethod> methods, @Nullable Embedder embedder) {
  static final float[] NO_EMBEDDING = {};

  /** Half a cell, in pixels of the aligned crop. */
  private static final int SHIFT = 4;

  /** A recipe for one method, or for all if none is named. Fusion brings its two parts with it. */
  public static Recipe of(Preset preset, @Nullable FaceMethod method, @Nullable Embedder embedder) {
    if (method == FaceMethod.DIRECT) {
      throw new Problem(
          "The direct method needs no training: search with it as it is, or train p-rs, d-rs or fused.");
    }
    boolean all = method == null || method == FaceMethod.FUSED;
    if (embedder != null && (preset == Preset.PAPER || !all)) {
      throw new Problem(
          "An embedder joins only the fused method of the tuned preset. Choose those, or leave it out.");
    }
    return new Recipe(
        preset,
        method == null || all
            ? List.of(FaceMethod.FUSED, FaceMethod.D_RS, FaceMethod.P_RS)
            : List.of(method),
        embedder);
  }

  public Description describe(Sample.Face face) {
    return FaceMatcher.describe(face, this);
  }

  /** The face as it is; for the tuned preset also mirrored, and then shifted four ways. */
  public List<Description> views(Sample.Face face) {
    if (preset == Preset.PAPER) {
      return List.of(describe(face));
    }
    return List.of(
        describe(face),
        new Description(
            Strokes.of(Strokes.crop(face, 0, 0).mirrored()),
            embedder == null ? NO_EMBEDDING : embedder.embed(face, true)),
        new Description(Strokes.of(Strokes.crop(face, SHIFT, SHIFT)), NO_EMBEDDING),
        new Description(Strokes.of(Strokes.crop(face, SHIFT, -SHIFT).mirrored()), NO_EMBEDDING),
        new Description(Strokes.of(Strokes.crop(face, -SHIFT, -SHIFT)), NO_EMBEDDING),
        new Description(Strokes.of(Strokes.crop(face, -SHIFT, SHIFT).mirrored()), NO_EMBEDDING));
  }
}
