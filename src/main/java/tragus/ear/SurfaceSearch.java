package tragus.ear;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.match.Archive;
import tragus.match.Query;
import tragus.match.References;
import tragus.match.Scores;
import tragus.match.Searcher;
import tragus.match.Template;
import tragus.numeric.Vectors;

/**
 * Scores a scan by minus its ICP distance in millimetres. Scans that miss the shortlist follow all
 * the aligned ones, in the order of their features.
 */
record SurfaceSearch(EarOptions options, References gallery) implements Searcher {
  /** People to align. */
  static final int SHORTLIST = 500;

  private static final String LIMITS = "shortlist-limits";
  private static final int ROWS_A_STEP = 64;

  @Override
  public List<Scores> score(List<Query> queries, Progress progress) {
    Progress withinOne = queries.size() == 1 ? progress : Progress.NONE;
    return Parallel.map(queries, "Comparing ears", progress, query -> score(query, withinOne));
  }

  private Scores score(Query query, Progress progress) {
    List<float[]> distances = query.probes().stream().map(p -> distances(p, query)).toList();
    float[] limits = new float[distances.size()];
    for (int probe = 0; probe < limits.length; probe++) {
      limits[probe] = limit(distances.get(probe), query);
    }
    return score(query, distances, limits, progress);
  }

  /** The first person's score, with the shortlist ending where it did in the original search. */
  float replay(Query query, Archive constants) {
    List<float[]> distances = query.probes().stream().map(p -> distances(p, query)).toList();
    return score(query, distances, constants.floats(LIMITS), Progress.NONE).ofPerson()[0];
  }

  private Scores score(Query query, List<float[]> distances, float[] limits, Progress progress) {
    List<float[]> ofRow =
        IntStream.range(0, limits.length)
            .mapToObj(i -> aligned(query.probes().get(i), distances.get(i), limits[i], progress))
            .toList();
    Archive constants = Archive.empty();
    constants.put(LIMITS, limits);
    return Scores.bestOfEach(FeatureSearch.bestOf(ofRow), gallery, query, constants);
  }

  /** Each row's feature distance, or NaN for one that is not to be compared. */
  private float[] distances(Template probe, Query query) {
    float[] feature = EarTemplate.feature(probe);
    String group = options.groupOf(probe);
    float[] distances = new float[gallery.count()];
    for (int row = 0; row < distances.length; row++) {
      int person = gallery.personOfRow()[row];
      Template reference = gallery.template(row);
      distances[row] =
          person != References.NOBODY
                  && query.eligible().test(person)
                  && options.groupOf(reference).equals(group)
              ? Nearest.distance(feature, EarTemplate.feature(reference))
              : Float.NaN;
    }
    return distances;
  }

  /** The feature distance of the last person on the shortlist. */
  private float limit(float[] distances, Query query) {
    Scores byFeature =
        Scores.bestOfEach(Vectors.scaled(distances, -1), gallery, query, Archive.empty());
    if (options.method() == EarMethod.ICP || byFeature.compared() <= SHORTLIST) {
      return Float.MAX_VALUE;
    }
    return -byFeature.ofPerson()[byFeature.top(SHORTLIST)[SHORTLIST - 1]];
  }

  private float[] aligned(Template probe, float[] distances, float limit, Progress progress) {
    var icp = new Icp(EarTemplate.surface(probe));
    float[] scores = Arrays.copyOf(distances, distances.length);
    Parallel.forEach(
        Math.ceilDiv(scores.length, ROWS_A_STEP),
        "Aligning ears",
        progress,
        step -> {
          int end = Math.min(scores.length, (step + 1) * ROWS_A_STEP);
          for (int row = step * ROWS_A_STEP; row < end; row++) {
            scores[row] =
                distances[row] <= limit
                    ? (float) -icp.distance(EarTemplate.surface(gallery.template(row)))
                    : (float) -Icp.MOST_MM - distances[row];
          }
        });
    return scores;
  }
}
