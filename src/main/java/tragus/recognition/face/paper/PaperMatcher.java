package tragus.recognition.face.paper;

import java.util.List;
import java.util.stream.IntStream;
import tragus.core.Progress;
import tragus.numeric.Matrix;
import tragus.recognition.Archive;
import tragus.recognition.FitCache;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Template;
import tragus.recognition.face.FaceMatcher;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Role;
import tragus.recognition.face.RowScores;
import tragus.recognition.face.RowScores.RowScorer;
import tragus.recognition.face.features.Description;

/**
 * The paper's score: each channel's cosine (equations 19 and 22), min-max normalised over the
 * gallery and summed (section 5.4).
 */
final class PaperMatcher extends FaceMatcher {
  /** Each channel's lowest and highest cosine in a search. */
  private static final String RANGES = "ranges";

  private final PaperModel model;
  private final List<PaperModel.ChannelSpan> spans;

  PaperMatcher(PaperModel model, FaceMethod method, List<PaperModel.ChannelSpan> spans) {
    super(method, model.header().recipe());
    this.model = model;
    this.spans = spans;
  }

  @Override
  public String templateKind() {
    return "face-" + model.header().fingerprint();
  }

  @Override
  public int templateBytes() {
    return 2 * model.width();
  }

  @Override
  protected List<Template> templates(List<Description> faces, Role role) {
    return model.templates(faces, role);
  }

  @Override
  public float[] patchSimilarities(Description probe, Description reference) {
    return model.patchSimilarities(probe, reference);
  }

  @Override
  public RowScorer fitRows(References gallery, FitCache cache, Progress progress) {
    return (queries, scanning) -> score(queries, gallery, scanning);
  }

  private List<RowScores> score(List<Query> queries, References gallery, Progress progress) {
    float[][] sums = new float[queries.size()][gallery.count()];
    float[][] ranges = new float[queries.size()][2 * spans.size()];
    for (int span = 0; span < spans.size(); span++) {
      long before = span;
      float[][] cosines =
          cosines(
              span,
              queries,
              gallery,
              (stage, done, total) ->
                  progress.report(stage, before * total + done, spans.size() * total));
      for (int q = 0; q < queries.size(); q++) {
        measure(cosines[q], gallery, queries.get(q), ranges[q], span);
        addNormalised(cosines[q], ranges[q], span, sums[q]);
      }
    }
    return IntStream.range(0, queries.size())
        .mapToObj(
            q -> {
              Archive constants = Archive.empty();
              constants.put(RANGES, ranges[q]);
              return new RowScores(sums[q], constants, false);
            })
        .toList();
  }

  @Override
  public float[] rescore(Query query, References rows, Archive constants) {
    float[] sums = new float[rows.count()];
    for (int span = 0; span < spans.size(); span++) {
      addNormalised(
          cosines(span, List.of(query), rows, Progress.NONE)[0],
          constants.floats(RANGES),
          span,
          sums);
    }
    return sums;
  }

  /** Several probes of one suspect act as their mean direction. */
  private float[][] cosines(
      int number, List<Query> queries, References gallery, Progress progress) {
    PaperModel.ChannelSpan span = spans.get(number);
    Matrix probes =
        Matrix.ofRows(
            queries.stream()
                .map(q -> HalfRows.mean(q.probes(), span.start(), span.width()))
                .toList());
    return HalfRows.dots(probes.normaliseRows(), gallery, span.start(), progress);
  }

  private static void measure(
      float[] cosines, References gallery, Query query, float[] ranges, int span) {
    float low = 1;
    float high = -1;
    for (int row = 0; row < cosines.length; row++) {
      int person = gallery.personOfRow()[row];
      if (person != References.NOBODY && query.eligible().test(person)) {
        low = Math.min(low, cosines[row]);
        high = Math.max(high, cosines[row]);
      }
    }
    // With one photo there is no range to measure, so the cosine's own stands in.
    ranges[2 * span] = high > low ? low : -1;
    ranges[2 * span + 1] = high > low ? high : 1;
  }

  private static void addNormalised(float[] cosines, float[] ranges, int span, float[] sums) {
    float low = ranges[2 * span];
    float range = ranges[2 * span + 1] - low;
    for (int row = 0; row < cosines.length; row++) {
      sums[row] += (cosines[row] - low) / range;
    }
  }
}
