package tragus.recognition.face;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.sample.Preset;
import tragus.core.sample.Sample;
import tragus.recognition.face.embedding.Embedder;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.network.FaceNetworks;

/** What to train, and with it how a face is described. */
public record Recipe(Preset preset, List<FaceMethod> methods, FaceNetworks networks) {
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
        new FaceNetworks(null, embedder));
  }

  /** The same with a workspace's networks, if it can use them. An embedder that it has is kept. */
  public Recipe with(FaceNetworks added) {
    boolean fuses = methods.contains(FaceMethod.FUSED) || methods.contains(FaceMethod.DIRECT);
    return preset == Preset.TUNED && fuses
        ? new Recipe(
            preset,
            methods,
            new FaceNetworks(added.detector(), embedder() == null ? added.embedder() : embedder()))
        : this;
  }

  public Recipe withoutNetworks() {
    return new Recipe(preset, methods, FaceNetworks.NONE);
  }

  public @Nullable Embedder embedder() {
    return networks.embedder();
  }

  /** A description that serves a probe, a gallery and training alike. */
  public Description describe(Sample.Face face) {
    return describe(face, Role.PROBE);
  }

  /**
   * That of a {@link Role#REFERENCE} serves only a gallery, and takes much less time and memory.
   */
  public Description describe(Sample.Face face, Role role) {
    return FaceMatcher.describe(face, this, role);
  }
}
