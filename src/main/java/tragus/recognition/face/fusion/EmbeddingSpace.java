package tragus.recognition.face.fusion;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.numeric.Floats;
import tragus.numeric.HalfMatrix;
import tragus.numeric.Lapack;
import tragus.numeric.Matrix;
import tragus.numeric.Pca;
import tragus.numeric.Vectors;
import tragus.recognition.Archive;
import tragus.recognition.face.Role;
import tragus.recognition.face.embedding.Embedder;
import tragus.recognition.face.training.Sides;
import tragus.recognition.face.training.TrainingSubjects.PairedSubject;

/**
 * The space in which embeddings are compared. One that is too wide for a template is projected at
 * random. If a model was trained with the embedder, the space is also adapted: each modality loses
 * its mean, and the directions in which a probe differs from its photo are discounted.
 *
 * @param projection orthonormal rows, or null if the embedding fits as it is
 * @param means null unless it is adapted, and so is the whitening
 * @param pairs how many pairs it was adapted to
 */
public record EmbeddingSpace(
    int width,
    @Nullable Matrix projection,
    @Nullable Sides means,
    @Nullable Matrix whitening,
    int pairs) {
  private static final int WIDEST = 768;
  private static final double SHRINKAGE = 3;

  private static final Map<Integer, Matrix> PROJECTIONS = new ConcurrentHashMap<>();

  /** The space of an embedder that nothing was learned about. */
  public static EmbeddingSpace plain(Embedder embedder) {
    int given = embedder.width();
    return given <= WIDEST
        ? new EmbeddingSpace(given, null, null, null, 0)
        : new EmbeddingSpace(
            WIDEST,
            PROJECTIONS.computeIfAbsent(
                given, _ -> Pca.leadingSpan(WIDEST, given, UnaryOperator.identity())),
            null,
            null,
            0);
  }

  /** The adapted space that a model holds for its own embedder. */
  public static EmbeddingSpace in(Archive model, Embedder embedder) {
    EmbeddingSpace plain = plain(embedder);
    return new EmbeddingSpace(
        plain.width,
        plain.projection,
        Sides.in(model, "embedding-means"),
        new HalfMatrix(model.array("embedding-whitening"), plain.width).widened(),
        Integer.parseInt(model.setting("subjects")));
  }

  /** Learns the adaptation from each subject's first pair and its mirror image, and stores it. */
  public static void adapt(Embedder embedder, List<PairedSubject> subjects, Archive model) {
    EmbeddingSpace plain = plain(embedder);
    Sides rows =
        Sides.each(
            role ->
                Matrix.ofRows(
                    subjects.stream()
                        .map(
                            subject ->
                                (role == Role.PROBE ? subject.probes() : subject.photos())
                                    .getFirst()
                                    .plain())
                        .flatMap(face -> Stream.of(face.embeddings(), face.facts().mirrored()))
                        .map(embeddings -> plain.place(embeddings.grey(), role))
                        .toList()));
    Sides means = Sides.each(role -> Matrix.ofRows(List.of(rows.of(role).meanRow())));
    Matrix within =
        Sides.each(role -> rows.of(role).subtract(means.of(role).values())).differences().scatter();
    // Scaled so that the whitening is about 1, which suits half precision.
    within.scale(plain.width / (SHRINKAGE * within.trace() + 1e-5)).addToDiagonal(1);
    means.putInto(model, "embedding-means");
    model.arrays().put("embedding-whitening", HalfMatrix.narrow(Lapack.whitening(within).values()));
  }

  /** The unit vector of an embedding. */
  float[] place(float[] embedding, Role role) {
    float[] vector = embedding.clone();
    if (projection != null) {
      // Many wide embeddings are never negative. What all their values share would only add noise.
      Floats.centre(vector, 0, vector.length);
      vector = Vectors.unit(Vectors.dots(vector, projection));
    }
    if (means != null && whitening != null) {
      Floats.add(vector, -1, means.of(role).values());
      vector = Vectors.unit(Vectors.dots(vector, whitening));
    }
    return vector;
  }
}
