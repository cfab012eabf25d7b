package tragus.recognition.ear;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.recognition.Archive;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Scores;
import tragus.recognition.Searcher;
import tragus.recognition.Template;

/**
 * Scores a scan by minus its ICP distance in millimetres. The fused method first narrows the
 * gallery by cheaper distances, and a scan that stays in a sieve ranks behind all that passed it.
 *
 * @param alignedRoughly how many people pass the sieve of features
 * @param alignedFully how many pass the sieve of rough ICP
 */
record SurfaceSearch(EarOptions options, References gallery, int alignedRoughly, int alignedFully)
    implements Searcher {
  private static final String FLOORS = "shortlist-floors";
  private static final int ROWS_A_STEP = 16;

  SurfaceSearch(EarOptions options, References gallery) {
    this(options, gallery, 10_000, 64);
  }

  /**
   * A score for the scans that came this far.
   *
   * @param passes how many people go on to the next
   */
  private record Sieve(String stage, ToDoubleFunction<Template> score, int passes) {}

  /** The least score that passes a sieve, given the scores so far. */
  private interface Floors {
    float next(Sieve sieve, float[] ofRow);
  }

  @Override
  public List<Scores> score(List<Query> queries, Progress progress) {
    return Parallel.map(
        queries,
        "Comparing ears",
        progress,
        query -> score(query, queries.size() == 1 ? progress : Progress.NONE));
  }

  private Scores score(Query query, Progress progress) {
    var used = FloatBuffer.allocate(2 * query.probes().size());
    float[] ofRow =
        sift(
            query,
            (sieve, soFar) -> {
              float floor = floor(sieve, soFar, query);
              used.put(floor);
              return floor;
            },
            progress);
    Archive constants = Archive.empty();
    constants.put(FLOORS, Arrays.copyOf(used.array(), used.position()));
    return Scores.bestOfEach(ofRow, gallery, query, constants);
  }

  /** The first person's score, with each shortlist ending where it did in the original search. */
  float replay(Query query, Archive constants) {
    var floors = FloatBuffer.wrap(constants.floats(FLOORS));
    float[] ofRow = sift(query, (_, _) -> floors.get(), Progress.NONE);
    return Scores.bestOfEach(ofRow, gallery, query, constants).ofPerson()[0];
  }

  private List<Sieve> sieves(Template probe) {
    float[] feature = EarTemplate.feature(probe);
    var icp = new Icp(EarTemplate.surface(probe), options.preset());
    var last = new Sieve("Aligning ears", t -> -icp.distance(EarTemplate.surface(t)), 0);
    if (options.method() == EarMethod.ICP) {
      return List.of(last);
    }
    return List.of(
        new Sieve(
            "Comparing features",
            t ->
                -Icp.MOST_MM
                    - Icp.MOST_ROUGH_MM
                    - Nearest.distance(feature, EarTemplate.feature(t)),
            alignedRoughly),
        new Sieve(
            "Shortlisting ears",
            t -> -Icp.MOST_MM - icp.roughDistance(EarTemplate.surface(t)),
            alignedFully),
        last);
  }

  private float[] sift(Query query, Floors floors, Progress progress) {
    List<float[]> ofProbe = new ArrayList<>();
    for (Template probe : query.probes()) {
      float[] ofRow = new float[gallery.count()];
      Arrays.fill(ofRow, Float.NaN);
      int[] rows = comparable(probe, query);
      for (Sieve sieve : sieves(probe)) {
        rescore(rows, sieve, ofRow, progress);
        if (sieve.passes > 0) {
          float floor = floors.next(sieve, ofRow);
          rows = Arrays.stream(rows).filter(row -> ofRow[row] >= floor).toArray();
        }
      }
      ofProbe.add(ofRow);
    }
    return FeatureSearch.bestOf(ofProbe);
  }

  private int[] comparable(Template probe, Query query) {
    String group = options.groupOf(probe);
    int[] personOfRow = gallery.personOfRow();
    return IntStream.range(0, gallery.count())
        .filter(row -> personOfRow[row] != References.NOBODY)
        .filter(row -> query.eligible().test(personOfRow[row]))
        .filter(row -> options.groupOf(gallery.template(row)).equals(group))
        .toArray();
  }

  private void rescore(int[] rows, Sieve sieve, float[] ofRow, Progress progress) {
    Parallel.forEach(
        Math.ceilDiv(rows.length, ROWS_A_STEP),
        sieve.stage,
        progress,
        step -> {
          for (int i = step * ROWS_A_STEP;
              i < Math.min(rows.length, (step + 1) * ROWS_A_STEP);
              i++) {
            ofRow[rows[i]] = (float) sieve.score.applyAsDouble(gallery.template(rows[i]));
          }
        });
  }

  /** The score of the last person to pass, so that someone with many scans takes one place. */
  private float floor(Sieve sieve, float[] ofRow, Query query) {
    Scores soFar = Scores.bestOfEach(ofRow, gallery, query, Archive.empty());
    int compared = soFar.compared();
    if (compared <= sieve.passes) {
      return -Float.MAX_VALUE;
    }
    // Sorting puts those who were not compared last.
    Arrays.sort(soFar.ofPerson());
    return soFar.ofPerson()[compared - sieve.passes];
  }
}
