package tragus.recognition.face.released;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import tragus.core.Progress;
import tragus.core.sample.Sample;
import tragus.numeric.Floats;
import tragus.recognition.Archive;
import tragus.recognition.CompactRow;
import tragus.recognition.FitCache;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Template;
import tragus.recognition.face.CompactRows;
import tragus.recognition.face.FaceMatcher;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Role;
import tragus.recognition.face.RowScores;
import tragus.recognition.face.RowScores.RowScorer;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.training.FixedBlocks;

/** A released model's score: one dot product with a compact row, plus a constant. */
final class ReleasedMatcher extends FaceMatcher {
  private final ReleasedModel model;
  private final float[] weights;
  private final float offset;
  private final int[] widths;

  ReleasedMatcher(ReleasedModel model, FaceMethod method) {
    super(method, model.header().recipe());
    this.model = model;
    weights = model.archive().floats(method.spelling() + "-fusion");
    offset = model.archive().floats(method.spelling() + "-offset")[0];
    widths = model.widths();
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

  /** Its embedder was adapted to grey faces that were aligned by their eyes. */
  @Override
  protected Description describe(Sample.Face face, Role role) {
    return super.describe(
        new Sample.Face(face.modality(), face.image(), face.eyes()), Role.REFERENCE);
  }

  @Override
  protected List<Template> templates(List<Description> faces, Role role) {
    return FixedBlocks.rows(faces, block -> model.project(block, role)).stream()
        .map(
            vector ->
                role == Role.PROBE
                    ? new Template(MemorySegment.ofArray(vector))
                    : CompactRow.of(vector))
        .toList();
  }

  @Override
  public float[] patchSimilarities(Description probe, Description reference) {
    // Prototypes carry the comparison where the modalities' own features do not match.
    return model.patchSimilarities(probe, reference, weights[0] > 0 ? 0 : 1);
  }

  @Override
  public RowScorer fitRows(References gallery, FitCache cache, Progress progress) {
    return (queries, scanning) ->
        Arrays.stream(scores(queries, gallery, scanning))
            .map(scores -> new RowScores(scores, Archive.empty(), false))
            .toList();
  }

  @Override
  public float[] rescore(Query query, References rows, Archive constants) {
    return scores(List.of(query), rows, Progress.NONE)[0];
  }

  private float[][] scores(List<Query> queries, References gallery, Progress progress) {
    List<Weighted> probes = queries.stream().map(this::weighted).toList();
    float[][] dots =
        CompactRows.dots(probes.stream().map(Weighted::vector).toList(), 0, gallery, progress);
    for (int q = 0; q < dots.length; q++) {
      float constant = probes.get(q).constant;
      for (int row = 0; row < dots[q].length; row++) {
        dots[q][row] += constant;
      }
    }
    return dots;
  }

  /** Several probes of one suspect give the mean of their scores. */
  private Weighted weighted(Query query) {
    float[] vector = new float[Arrays.stream(widths).sum()];
    for (Template probe : query.probes()) {
      Floats.add(vector, 1f / query.probes().size(), probe.bytes().toArray(JAVA_FLOAT_UNALIGNED));
    }
    float constant = offset;
    for (int part = 0, start = 0; part < widths.length; start += widths[part++]) {
      int cohortScore = start + widths[part] - 1;
      // The probe's own cohort score is a constant; in its place goes the weight of the photo's.
      constant -= weights[part] * CohortSubspace.COHORT_SHARE * vector[cohortScore];
      vector[cohortScore] = -CohortSubspace.COHORT_SHARE;
      Floats.scale(vector, start, widths[part], weights[part]);
    }
    return new Weighted(vector, constant);
  }
}
