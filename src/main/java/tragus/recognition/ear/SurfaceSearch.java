package tragus.recognition.ear;

import java.nio.FloatBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.core.sample.Preset;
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
import tragus.recognition.ear.preprocess.RigidTransform;

/**
 * Scores a scan by minus its ICP distance in millimetres. The fused method is a cascade: cheaper
 * distances first narrow the gallery, and a scan that one pass drops ranks behind all that it
 * keeps. The tuned LC-KSVD ends the same cascade with {@link AlignedViews}.
 *
 * @param alignedRoughly how many people the feature distance keeps
 * @param alignedFully how many of those the quicker alignments keep
 */
record SurfaceSearch(EarSettings settings, References gallery, int alignedRoughly, int alignedFully)
    implements Searcher {
  private static final String THRESHOLDS = "shortlist-floors";
  private static final int ROWS_A_STEP = 8;

  /** The tuned preset aligns so many times its last shortlist rigidly, in a pass of their own. */
  private static final int RIGID_TIMES = 2;

  /** LC-KSVD learns from a person's closest scans only, which bounds its work. */
  private static final int CODED_A_PERSON = 2;

  SurfaceSearch(EarSettings settings, References gallery) {
    this(settings, gallery, 10_000, settings.codesAlignedViews() ? 24 : 64);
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
    var used = FloatBuffer.allocate(3 * query.probes().size());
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

  /** Each pass's scores lie below those of the next. */
  private List<Pass> passes(Template probe) {
    float[] feature = EarTemplate.feature(probe);
    var icp = new Icp(EarTemplate.surface(probe), settings.aligning());
    // The last two passes begin with the same alignment.
    Map<Template, RigidTransform> motions = new ConcurrentHashMap<>();
    Function<Template, RigidTransform> onto =
        t -> motions.computeIfAbsent(t, _ -> icp.onto(EarTemplate.surface(t)));
    var passes = new ArrayDeque<Pass>();
    // Negating a distance of zero would give -0, which prints with its sign.
    if (settings.released()) {
      passes.add(
          new Pass("Aligning ears", t -> 0 - icp.releasedDistance(EarTemplate.surface(t)), 0));
    } else if (!settings.codesAlignedViews()) {
      passes.add(
          new Pass(
              "Aligning ears", t -> 0 - icp.distance(EarTemplate.surface(t), onto.apply(t)), 0));
    }
    if (settings.method() == EarMethod.ICP) {
      return List.copyOf(passes);
    }
    boolean tuned = settings.aligning() == Preset.TUNED;
    double belowFull = -Icp.mostMm(settings.aligning());
    double belowRigid = tuned ? belowFull - Icp.MOST_ROUGH_MM : belowFull;
    if (tuned) {
      passes.addFirst(
          new Pass(
              "Narrowing the shortlist",
              t -> belowFull - icp.rigidDistance(EarTemplate.surface(t), onto.apply(t)),
              alignedFully));
    }
    passes.addFirst(
        new Pass(
            "Shortlisting ears",
            t -> belowRigid - icp.roughDistance(EarTemplate.surface(t)),
            tuned ? RIGID_TIMES * alignedFully : alignedFully));
    passes.addFirst(
        new Pass(
            "Comparing features",
            t ->
                belowRigid
                    - Icp.MOST_ROUGH_MM
                    - NearestNeighbour.distance(feature, EarTemplate.feature(t)),
            alignedRoughly));
    return List.copyOf(passes);
  }

  private void code(Template probe, int[] shortlist, float[] ofRow, Progress progress) {
    int[] personOfRow = gallery.personOfRow();
    Map<Integer, Integer> taken = new HashMap<>();
    List<Integer> rows = new ArrayList<>();
    for (int row :
        IntStream.of(shortlist)
            .boxed()
            .sorted(Comparator.comparingDouble(one -> -ofRow[one]))
            .toList()) {
      // Copies of one scan tie, and can pass a threshold in any number.
      if ((taken.size() < alignedFully || taken.containsKey(personOfRow[row]))
          && taken.merge(personOfRow[row], 1, Integer::sum) <= CODED_A_PERSON) {
        rows.add(row);
      }
    }
    float[] scores =
        new AlignedViews(settings, EarTemplate.surface(probe))
            .score(
                rows.stream().map(row -> EarTemplate.surface(gallery.template(row))).toList(),
                rows.stream().map(row -> personOfRow[row]).toList(),
                progress);
    for (int i = 0; i < scores.length; i++) {
      ofRow[rows.get(i)] = scores[i];
    }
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
      if (settings.codesAlignedViews() && rows.length > 0) {
        code(probe, rows, ofRow, progress);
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
