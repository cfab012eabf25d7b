package tragus.recognition.ear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.numeric.Vectors;
import tragus.recognition.Archive;
import tragus.recognition.FitCache;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Scores;
import tragus.recognition.Searcher;
import tragus.recognition.Template;
import tragus.recognition.ear.classify.Classifier;
import tragus.recognition.ear.classify.LabelledVectors;

/** Scores feature vectors, with one classifier for the left ears and one for the right. */
record FeatureSearch(EarSettings settings, References gallery, Map<String, Group> groups)
    implements Searcher {
  /** A classifier and the gallery's rows that it was fitted to. */
  record Group(List<Integer> rows, Classifier classifier) {}

  static FeatureSearch fit(
      EarSettings settings, References gallery, FitCache cache, Progress progress) {

    Map<String, List<Integer>> rowsOfGroup = new TreeMap<>();
    for (int row = 0; row < gallery.count(); row++) {
      if (gallery.personOfRow()[row] != References.NOBODY) {
        String group = settings.groupOf(gallery.template(row));
        rowsOfGroup.computeIfAbsent(group, _ -> new ArrayList<>()).add(row);
      }
    }
    Map<String, Group> groups = new TreeMap<>();
    rowsOfGroup.forEach(
        (group, rows) -> {
          LabelledVectors vectors =
              LabelledVectors.of(
                  rows.stream().map(row -> EarTemplate.feature(gallery.template(row))).toList(),
                  rows.stream().map(row -> gallery.personOfRow()[row]).toList());
          FitCache own = (name, learn) -> cache.get(group + "-" + name, learn);
          Classifier classifier =
              Classifier.fit(settings.preset(), settings.method(), vectors, own, progress);
          groups.put(group, new Group(rows, classifier));
        });
    return new FeatureSearch(settings, gallery, groups);
  }

  @Override
  public List<Scores> score(List<Query> queries, Progress progress) {
    return Parallel.map(
        queries,
        "Comparing ears",
        progress,
        query -> {
          // The best score over several probes counts, so that one poor scan costs nothing.
          float[] ofRow = Vectors.maxima(query.probes().stream().map(this::ofRows).toList());
          return Scores.bestOfEach(ofRow, gallery, query, Archive.empty());
        });
  }

  private float[] ofRows(Template probe) {
    float[] ofRow = new float[gallery.count()];
    Arrays.fill(ofRow, Float.NaN);
    Group group = groups.get(settings.groupOf(probe));
    if (group != null) {
      float[] scores = group.classifier.score(EarTemplate.feature(probe));
      for (int i = 0; i < scores.length; i++) {
        ofRow[group.rows.get(i)] = scores[i];
      }
    }
    return ofRow;
  }
}
