package tragus.recognition.face.tuned;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;
import tragus.core.Progress;
import tragus.numeric.Matrix;
import tragus.recognition.Archive;
import tragus.recognition.face.Role;
import tragus.recognition.face.features.Description;

/**
 * All that the tuned preset learns about projecting a face.
 *
 * @param parts D-RS, P-RS, and the embedder's if there is one
 * @param embeddingMeans null without an embedder
 */
public record Subspaces(PatchBasis patches, List<Subspace> parts, @Nullable Sides embeddingMeans) {
  static final List<String> NAMES = List.of("d-rs", "p-rs", "embedding");

  /** With a cohort score after each, the first two make 1,024 values. */
  private static final int DIRECT_WIDTH = 830;

  private static final int PROTOTYPE_WIDTH = 192;
  private static final int EMBEDDING_WIDTH = 255;
  private static final int UNPAIRED_A_STEP = 2000;

  static Subspaces learn(Pairs pairs, List<Description> unpaired, Progress progress) {
    PatchBasis patches = PatchBasis.learn(pairs.unshifted(), progress);
    Sides reduced = Sides.each(role -> patches.reduce(pairs.side(role), role, progress));
    List<Matrix> others =
        unpaired.stream()
            .gather(Gatherers.windowFixed(UNPAIRED_A_STEP))
            .map(photos -> patches.reduce(photos, Role.REFERENCE, progress))
            .toList();
    Matrix direct = DirectSubspace.learn(reduced, others, DIRECT_WIDTH, progress);
    List<Subspace> parts = new ArrayList<>();
    parts.add(Subspace.of(new Sides(direct, direct), reduced));
    parts.add(Subspace.of(PrototypeSubspace.learn(reduced, PROTOTYPE_WIDTH, progress), reduced));
    if (pairs.probes().getFirst().embedding().length == 0) {
      return new Subspaces(patches, parts, null);
    }
    progress.report("Adapting the embedder", 0, 1);
    Sides embeddings =
        Sides.each(role -> EmbeddingSubspace.embeddings(pairs.unshifted().side(role)));
    Sides means = Sides.each(role -> Matrix.ofRows(List.of(embeddings.of(role).meanRow())));
    Sides centred = Sides.each(role -> embeddings.of(role).subtract(means.of(role).values()));
    Matrix adapted = EmbeddingSubspace.learn(centred, EMBEDDING_WIDTH);
    parts.add(Subspace.of(new Sides(adapted, adapted), centred));
    return new Subspaces(patches, parts, means);
  }

  static Subspaces in(Archive model, int parts) {
    return new Subspaces(
        PatchBasis.in(model),
        NAMES.stream().limit(parts).map(name -> Subspace.in(model, name)).toList(),
        parts == NAMES.size() ? Sides.in(model, "embedding-means") : null);
  }

  void putInto(Archive model) {
    patches.putInto(model);
    for (int part = 0; part < parts.size(); part++) {
      parts.get(part).putInto(model, NAMES.get(part));
    }
    if (embeddingMeans != null) {
      embeddingMeans.putInto(model, "embedding-means");
    }
  }

  /** What {@link Subspace#project} gives in each part. */
  List<Matrix> project(List<Description> faces, Role role) {
    Matrix reduced = patches.reduce(faces, role, Progress.NONE);
    List<Matrix> projected = new ArrayList<>();
    projected.add(parts.get(0).project(reduced, role));
    projected.add(parts.get(1).project(reduced, role));
    if (embeddingMeans != null) {
      Matrix centred =
          EmbeddingSubspace.embeddings(faces).subtract(embeddingMeans.of(role).values());
      projected.add(parts.get(2).project(centred, role));
    }
    return projected;
  }
}
