package tragus.recognition.face.tuned;

import java.util.ArrayList;
import java.util.List;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.numeric.Floats;
import tragus.recognition.Archive;
import tragus.recognition.CompactRow;
import tragus.recognition.FitCache;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.RoughScan;
import tragus.recognition.Template;
import tragus.recognition.face.FaceMatcher;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Role;
import tragus.recognition.face.RowScores;
import tragus.recognition.face.RowScores.RowScorer;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.features.Patches;
import tragus.recognition.face.features.Strokes;
import tragus.recognition.face.training.Sides;

/**
 * The tuned score. A photo is one compact row, and a probe is its {@link ProbeViews}. All the
 * weights lie on the probe's side, so a model's methods share their templates.
 */
final class TunedMatcher extends FaceMatcher {
  /** A gallery with more rows is scanned roughly, and only a shortlist with every view. */
  private static final int MOST_SCANNED_IN_FULL = 16_384;

  private final TunedModel model;
  private final Subspaces subspaces;
  private final Fusion fusion;

  TunedMatcher(TunedModel model, FaceMethod method) {
    super(method, model.header().recipe().withoutNetworks());
    this.model = model;
    subspaces = model.subspaces();
    fusion = Fusion.in(model.archive(), method);
  }

  @Override
  public String templateKind() {
    return "face-" + model.header().fingerprint();
  }

  @Override
  public int templateBytes() {
    return CompactRow.bytes(subspaces.width());
  }

  @Override
  protected List<Template> templates(List<Description> faces, Role role) {
    if (role == Role.REFERENCE) {
      return subspaces.project(faces, role).stream().map(CompactRow::of).toList();
    }
    return Parallel.map(faces, face -> ProbeViews.of(face, subspaces).template());
  }

  @Override
  public RowScorer fitRows(References gallery, FitCache cache, Progress progress) {
    if (gallery.count() > MOST_SCANNED_IN_FULL) {
      var scan = new RoughScan(gallery, subspaces.width());
      return (queries, scanning) ->
          ofQueries(queries, fusion.provisional(subspaces, views(queries), scan, scanning), true);
    }
    return (queries, scanning) ->
        ofQueries(queries, fusion.scores(subspaces, views(queries), gallery, scanning), false);
  }

  @Override
  public float[] rescore(Query query, References rows, Archive constants) {
    return mean(fusion.scores(subspaces, views(List.of(query)), rows, Progress.NONE));
  }

  private List<ProbeViews> views(List<Query> queries) {
    return queries.stream()
        .flatMap(query -> query.probes().stream())
        .map(probe -> ProbeViews.in(probe, subspaces))
        .toList();
  }

  private static List<RowScores> ofQueries(
      List<Query> queries, List<float[]> ofProbe, boolean provisional) {
    List<RowScores> scores = new ArrayList<>();
    int next = 0;
    for (Query query : queries) {
      scores.add(
          new RowScores(
              mean(ofProbe.subList(next, next + query.probes().size())),
              Archive.empty(),
              provisional));
      next += query.probes().size();
    }
    return scores;
  }

  /** Several probes of one suspect give the mean of their scores, in the first of the arrays. */
  private static float[] mean(List<float[]> scores) {
    float[] sum = scores.getFirst();
    scores.stream().skip(1).forEach(more -> Floats.add(sum, 1, more));
    Floats.scale(sum, 0, sum.length, 1f / scores.size());
    return sum;
  }

  /**
   * The cosine that each patch of the head would give on its own. A patch and its twin give the
   * same.
   */
  @Override
  public float[] patchSimilarities(Description probe, Description reference) {
    Sides reduced =
        Sides.each(role -> subspaces.patchesOf(role == Role.PROBE ? probe : reference, role));
    // Prototypes carry the comparison where the modalities' own features do not match.
    Sides discriminants =
        subspaces
            .parts()
            .get(fusion.weights()[Subspaces.D_RS] > 0 ? Subspaces.D_RS : Subspaces.P_RS)
            .weights();
    float[] similarity = new float[Patches.GRID.cells()];
    for (int shown = 0; shown < similarity.length; shown++) {
      int patch = PatchSet.holding(Strokes.patchUnder(shown));
      similarity[shown] =
          reduced.cosineWithin(discriminants, patch * PatchBasis.KEPT, PatchBasis.KEPT);
    }
    return similarity;
  }

  @Override
  public boolean foldsPatches() {
    return true;
  }
}
