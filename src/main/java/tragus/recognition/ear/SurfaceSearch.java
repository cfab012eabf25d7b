package tragus.recognition.ear;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.numeric.Vectors;
import tragus.recognition.Archive;
import tragus.recognition.Query;
import tragus.recognition.References;
import tragus.recognition.Scores;
import tragus.recognition.Searcher;
import tragus.recognition.Template;
import tragus.recognition.ear.classify.EarMethod;
import tragus.recognition.ear.classify.NearestNeighbour;
import tragus.recognition.ear.icp.Icp;

/**
 * Scores a scan by minus its ICP distance in millimetres. The fused method is a cascade: cheaper
 * distances first narrow the gallery, and a scan that one pass drops ranks behind all that it
 * keeps.
 *
 * @param alignedRoughly how many people the feature distance keeps
 * @param alignedFully how many of those the rough ICP keeps
 */
record SurfaceSearch(EarSettings settings, References gallery, int alignedRoughly, int alignedFully)
    implements Searcher {
  private static final String THRESHOLDS = "shortlist-floors";
  private static final int ROWS_A_STEP = 16;

  SurfaceSearch(EarSettings settings, References gallery) {
    this(settings, gallery, 10_000, 64);
  }

  /**
   * One pass of the cascade, which scores the scans that came this far.
   *
   * @param kept how many people go on to the next pass
   */
  private record Pass(String stage, ToDoubleFunction<Template> score, int kept) {}

  /** The least score that a pass keeps, given the scores so far. */
  private interface Thresholds {
    float next(Pass pass, float[] ofRow);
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
        cascade(
            query,
            (pass, soFar) -> {
              float threshold = threshold(pass, soFar, query);
              used.put(threshold);
              return threshold;
            },
            progress);
    Archive constants = Archive.empty();
    constants.put(THRESHOLDS, Arrays.copyOf(used.array(), used.position()));
    return Scores.bestOfEach(ofRow, gallery, query, constants);
  }

  /** The first person's score, with each shortlist ending where it did in the original search. */
  float replay(Query query, Archive constants) {
    var thresholds = FloatBuffer.wrap(constants.floats(THRESHOLDS));
    float[] ofRow = cascade(query, (_, _) -> thresholds.get(), Progress.NONE);
    return Scores.bestOfEach(ofRow, gallery, query, constants).ofPerson()[0];
  }

  private List<Pass> passes(Template probe) {
    float[] feature = EarTemplate.feature(probe);
    var icp = new Icp(EarTemplate.surface(probe), settings.preset());
    var last = new Pass("Aligning ears", t -> -icp.distance(EarTemplate.surface(t)), 0);
    if (settings.method() == EarMethod.ICP) {
      return List.of(last);
    }
    return List.of(
        new Pass(
            "Comparing features",
            t ->
                -Icp.MOST_MM
                    - Icp.MOST_ROUGH_MM
                    - NearestNeighbour.distance(feature, EarTemplate.feature(t)),
            alignedRoughly),
        new Pass(
            "Shortlisting ears",
            t -> -Icp.MOST_MM - icp.roughDistance(EarTemplate.surface(t)),
            alignedFully),
        last);
  }

  private float[] cascade(Query query, Thresholds thresholds, Progress progress) {
    List<float[]> ofProbe = new ArrayList<>();
    for (Template probe : query.probes()) {
      float[] ofRow = new float[gallery.count()];
      Arrays.fill(ofRow, Float.NaN);
      int[] rows = comparable(probe, query);
      for (Pass pass : passes(probe)) {
        rescore(rows, pass, ofRow, progress);
        if (pass.kept > 0) {
          float threshold = thresholds.next(pass, ofRow);
          rows = Arrays.stream(rows).filter(row -> ofRow[row] >= threshold).toArray();
        }
      }
      ofProbe.add(ofRow);
    }
    return Vectors.maxima(ofProbe);
  }

  private int[] comparable(Template probe, Query query) {
    String group = settings.groupOf(probe);
    int[] personOfRow = gallery.personOfRow();
    return IntStream.range(0, gallery.count())
        .filter(row -> personOfRow[row] != References.NOBODY)
        .filter(row -> query.eligible().test(personOfRow[row]))
        .filter(row -> settings.groupOf(gallery.template(row)).equals(group))
        .toArray();
  }

  private void rescore(int[] rows, Pass pass, float[] ofRow, Progress progress) {
    Parallel.forEach(
        Math.ceilDiv(rows.length, ROWS_A_STEP),
        pass.stage,
        progress,
        step -> {
          for (int i = step * ROWS_A_STEP;
              i < Math.min(rows.length, (step + 1) * ROWS_A_STEP);
              i++) {
            ofRow[rows[i]] = (float) pass.score.applyAsDouble(gallery.template(rows[i]));
          }
        });
  }

  /** The score of the last person kept, so that someone with many scans takes one place. */
  private float threshold(Pass pass, float[] ofRow, Query query) {
    Scores soFar = Scores.bestOfEach(ofRow, gallery, query, Archive.empty());
    int compared = soFar.compared();
    if (compared <= pass.kept) {
      return -Float.MAX_VALUE;
    }
    // Sorting puts those who were not compared last.
    Arrays.sort(soFar.ofPerson());
    return soFar.ofPerson()[compared - pass.kept];
  }
}
