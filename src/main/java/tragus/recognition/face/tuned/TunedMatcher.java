package tragus.recognition.face.tuned;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.numeric.Floats;
import tragus.recognition.Archive;
import tragus.recognition.CompactRow;
import tragus.recognition.CompactScan;
import tragus.recognition.FitCache;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Scores;
import tragus.recognition.Searcher;
import tragus.recognition.Template;
import tragus.recognition.face.FaceMatcher;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Role;
import tragus.recognition.face.features.Description;

/**
 * The tuned score: one dot product with a compact row, plus a constant. All the weights lie on the
 * probe's side, so the model's methods share their templates.
 */
final class TunedMatcher extends FaceMatcher {
  private final TunedModel model;
  private final Fusion fusion;
  private final int[] widths;

  TunedMatcher(TunedModel model, FaceMethod method, Fusion fusion) {
    super(method, model.header().recipe());
    this.model = model;
    this.fusion = fusion;
    this.widths = model.widths();
  }

  private record Weighted(float[] vector, float constant) {}

  @Override
  public String templateKind() {
    return "face-" + model.header().fingerprint();
  }

  @Override
  public int templateBytes() {
    return CompactRow.bytes(Arrays.stream(widths).sum());
  }

  @Override
  protected List<Template> templates(List<Description> faces, Role role) {
    return model.vectors(faces, role).stream()
        .map(
            vector ->
                role == Role.PROBE
                    ? new Template(MemorySegment.ofArray(vector))
                    : CompactRow.of(vector))
        .toList();
  }

  @Override
  protected float[] patchSimilarities(Description probe, Description reference) {
    return model.patchSimilarities(probe, reference, fusion.weights());
  }

  @Override
  public Searcher fit(References gallery, FitCache cache, Progress progress) {
    return (queries, scanning) -> {
      List<Weighted> probes = queries.stream().map(this::weighted).toList();
      float[][] dots =
          CompactScan.dots(probes.stream().map(Weighted::vector).toList(), gallery, scanning);
      return Parallel.map(
          IntStream.range(0, queries.size()).boxed().toList(),
          q ->
              Scores.reusing(
                  plus(dots[q], probes.get(q).constant), gallery, queries.get(q), Archive.empty()));
    };
  }

  @Override
  public OptionalDouble replay(Query query, List<Template> references, Archive constants) {
    Weighted probe = weighted(query);
    return references.stream()
        .mapToDouble(row -> CompactRow.dot(probe.vector, row) + probe.constant)
        .max();
  }

  /** Several probes of one suspect give the mean of their scores. */
  private Weighted weighted(Query query) {
    float[] vector = new float[Arrays.stream(widths).sum()];
    for (Template probe : query.probes()) {
      Floats.add(vector, 1f / query.probes().size(), probe.bytes().toArray(JAVA_FLOAT_UNALIGNED));
    }
    float constant = fusion.offset();
    for (int part = 0, start = 0; part < widths.length; start += widths[part++]) {
      float weight = fusion.weights()[part];
      int cohortScore = start + widths[part] - 1;
      // The probe's own cohort score is a constant; in its place goes the weight of the photo's.
      constant -= weight * Subspace.COHORT_SHARE * vector[cohortScore];
      vector[cohortScore] = -Subspace.COHORT_SHARE;
      Floats.scale(vector, start, widths[part], weight);
    }
    return new Weighted(vector, constant);
  }

  private static float[] plus(float[] scores, float constant) {
    for (int row = 0; row < scores.length; row++) {
      scores[row] += constant;
    }
    return scores;
  }
}
