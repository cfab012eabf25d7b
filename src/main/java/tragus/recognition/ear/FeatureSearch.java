package tragus.recognition.ear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.recognition.Archive;
import tragus.recognition.FitCache;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Scores;
import tragus.recognition.Searcher;
import tragus.recognition.Template;

/** Scores feature vectors, with one classifier for the left ears and one for the right. */
record FeatureSearch(EarOptions options, References gallery, Map<String, Group> groups)
    implements Searcher {
  /** A classifier and the gallery's rows that it was fitted to. */
  record Group(List<Integer> rows, Classifier classifier) {}

  static FeatureSearch fit(
      EarOptions options,
      References gallery,
      UnaryOperator<String> cacheName,
      FitCache cache,
      Progress progress) {
    Map<String, List<Integer>> rowsOfGroup = new TreeMap<>();
    for (int row = 0; row < gallery.count(); row++) {
      if (gallery.personOfRow()[row] != References.NOBODY) {
        String group = options.groupOf(gallery.template(row));
        rowsOfGroup.computeIfAbsent(group, _ -> new ArrayList<>()).add(row);
      }
    }
    Map<String, Group> groups = new TreeMap<>();
    rowsOfGroup.forEach(
        (group, rows) -> {
          Labelled vectors =
              Labelled.of(
                  rows.stream().map(row -> EarTemplate.feature(gallery.template(row))).toList(),
                  rows.stream().map(row -> gallery.personOfRow()[row]).toList());
          FitCache own = (name, learn) -> cache.get(cacheName.apply(group + "-" + name), learn);
          Classifier classifier =
              Classifier.fit(options.preset(), options.method(), vectors, own, progress);
          groups.put(group, new Group(rows, classifier));
        });
    return new FeatureSearch(options, gallery, groups);
  }

  @Override
  public List<Scores> score(List<Query> queries, Progress progress) {
    return Parallel.map(
        queries,
        "Comparing ears",
        progress,
        query -> {
          float[] ofRow = bestOf(query.probes().stream().map(this::ofRows).toList());
          return Scores.bestOfEach(ofRow, gallery, query, Archive.empty());
        });
  }

  private float[] ofRows(Template probe) {
    float[] ofRow = new float[gallery.count()];
    Arrays.fill(ofRow, Float.NaN);
    Group group = groups.get(options.groupOf(probe));
    if (group != null) {
      float[] scores = group.classifier.score(EarTemplate.feature(probe));
      for (int i = 0; i < scores.length; i++) {
        ofRow[group.rows.get(i)] = scores[i];
      }
    }
    return ofRow;
  }

  /** Each row's best score over several probes, so that one poor scan costs nothing. */
  static float[] bestOf(List<float[]> ofRow) {
    float[] best = ofRow.getFirst().clone();
    for (float[] scores : ofRow) {
      for (int row = 0; row < best.length; row++) {
        best[row] = Float.isNaN(best[row]) || scores[row] > best[row] ? scores[row] : best[row];
      }
    }
    return best;
  }
}
