package tragus.recognition.face.tuned;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.numeric.Floats;
import tragus.numeric.Matrix;
import tragus.numeric.Vectors;
import tragus.recognition.Archive;
import tragus.recognition.CompactRow;
import tragus.recognition.References;
import tragus.recognition.RoughScan;
import tragus.recognition.Template;
import tragus.recognition.face.CompactRows;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.features.Description;
import tragus.recognition.face.training.Sides;

/**
 * How a method adds up the parts' scores. Strangers then average 0 with a standard deviation of 1,
 * by constants that are fixed in the model, so a score owes nothing to the gallery.
 *
 * <p>The asymmetric part counts only where it is beyond chance, which it is if the probe was made
 * from that very photo or from its mirror image. For any other picture of the person it is noise.
 *
 * @param weights of each of the {@link Subspaces}, for scores in strangers' deviations
 * @param deviations those of strangers in each part
 */
record Fusion(float[] weights, float[] deviations, float scale, float offset) {
  /** The deviations from which the asymmetric part begins to count. */
  private static final float BEYOND_CHANCE = 2;

  /** How many more a mirror image needs, since most probes are not mirrored. */
  private static final float MIRRORED = 0.5f;

  /** A view that scores this many deviations below another counts 1/e as much. */
  private static final float SOFTNESS = 0.45f;

  /** Probes share the work of reading the rows, and each holds a score for every view and row. */
  private static final int PROBES_A_PASS = 8;

  /** The probes that are searched in all their views to find the scale and offset. */
  private static final int CALIBRATING = 40;

  /** Learns the fusion of each method from probes and their photos, in step. */
  static List<Fusion> learn(List<FaceMethod> methods, Subspaces subspaces, Pairs pairs) {
    Sides faces = Sides.each(role -> Matrix.ofRows(subspaces.project(pairs.side(role), role)));
    List<ScoreSpread> parts =
        IntStream.range(0, subspaces.parts().size())
            .mapToObj(
                part ->
                    Sides.each(
                        role ->
                            faces
                                .of(role)
                                .columns(subspaces.start(part), subspaces.start(part + 1))))
            .map(part -> ScoreSpread.of(part.probe().timesTransposed(part.reference())))
            .toList();
    List<Description> some =
        pairs.probes().subList(0, Math.min(CALIBRATING, pairs.probes().size()));
    List<ProbeViews> views = Parallel.map(some, probe -> ProbeViews.of(probe, subspaces));
    List<Template> rows = Vectors.rowsOf(faces.reference()).stream().map(CompactRow::of).toList();
    References photos = References.of(rows, new int[rows.size()], 1);
    return methods.stream()
        .map(method -> unscaled(method, parts))
        .map(
            fusion -> {
              ScoreSpread spread =
                  ScoreSpread.of(
                      Matrix.ofRows(fusion.scores(subspaces, views, photos, Progress.NONE)));
              return new Fusion(
                  fusion.weights,
                  fusion.deviations,
                  1 / spread.deviation,
                  -spread.mean / spread.deviation);
            })
        .toList();
  }

  /**
   * The weights are fixed, because pairs that share a pose would teach the wrong ones. A part loses
   * its weight only if it fails beside the best, as D-RS does where the modalities share no
   * feature.
   */
  private static Fusion unscaled(FaceMethod method, List<ScoreSpread> parts) {
    float[] weights =
        switch (method) {
          case P_RS -> new float[] {0, 1, 0};
          case D_RS -> new float[] {1, 0, 0.7f};
          default -> new float[] {0.35f, 0.65f, 0.6f};
        };
    float[] deviations = new float[weights.length];
    double best = parts.stream().mapToDouble(ScoreSpread::lead).max().orElseThrow();
    for (int part = 0; part < weights.length; part++) {
      deviations[part] = parts.get(part).deviation;
      if (method == FaceMethod.FUSED && best > 0) {
        weights[part] *=
            (float)
                Math.clamp(
                    3 * parts.get(part).lead() / best - 1, part == Subspaces.P_RS ? 0.1 : 0, 1);
      }
    }
    return new Fusion(weights, deviations, 1, 0);
  }

  static Fusion in(Archive model, FaceMethod method) {
    float[] calibration = model.floats(method.spelling() + "-calibration");
    return new Fusion(
        model.floats(method.spelling() + "-fusion"),
        model.floats(method.spelling() + "-deviations"),
        calibration[0],
        calibration[1]);
  }

  void putInto(Archive model, FaceMethod method) {
    model.put(method.spelling() + "-fusion", weights);
    model.put(method.spelling() + "-deviations", deviations);
    model.put(method.spelling() + "-calibration", new float[] {scale, offset});
  }

  /** For each probe, each row's score against all its views. */
  List<float[]> scores(
      Subspaces subspaces, List<ProbeViews> probes, References rows, Progress progress) {
    List<List<ProbeViews>> passes =
        probes.stream().gather(Gatherers.windowFixed(PROBES_A_PASS)).toList();
    return Parallel.map(passes, "Comparing", progress, pass -> onePass(subspaces, pass, rows))
        .stream()
        .flatMap(List::stream)
        .toList();
  }

  /** The same from one rough pass with each probe's blended views, and therefore too low. */
  List<float[]> provisional(
      Subspaces subspaces, List<ProbeViews> probes, RoughScan scan, Progress progress) {
    List<ProbeViews> blends = probes.stream().map(views -> views.blended(SOFTNESS)).toList();
    float[][] dots =
        scan.dots(
            blends.stream().flatMap(blend -> vectors(subspaces, blend.vector(0)).stream()).toList(),
            progress);
    return Parallel.map(
        IntStream.range(0, probes.size()).boxed().toList(),
        p -> combined(List.of(dots[2 * p], dots[2 * p + 1]), blends.get(p), probes.get(p).count()));
  }

  private List<float[]> onePass(Subspaces subspaces, List<ProbeViews> probes, References rows) {
    List<float[]> vectors = new ArrayList<>();
    for (ProbeViews views : probes) {
      for (int view = 0; view < views.count(); view++) {
        vectors.addAll(vectors(subspaces, views.vector(view)));
      }
    }
    List<float[]> dots = Arrays.asList(CompactRows.dots(vectors, 0, rows, Progress.NONE));
    List<float[]> scores = new ArrayList<>();
    int next = 0;
    for (ProbeViews views : probes) {
      scores.add(combined(dots.subList(next, next + 2 * views.count()), views, views.count()));
      next += 2 * views.count();
    }
    return scores;
  }

  /** The two vectors with which a view is scanned: for its symmetric parts, and for the other. */
  private List<float[]> vectors(Subspaces subspaces, float[] view) {
    float[] symmetric = view.clone();
    float[] asymmetric = view.clone();
    for (int part = 0; part < weights.length; part++) {
      int start = subspaces.start(part);
      int width = subspaces.parts().get(part).width();
      boolean last = part == Subspaces.ASYMMETRY;
      Floats.scale(symmetric, start, width, last ? 0 : weights[part] / deviations[part]);
      Floats.scale(asymmetric, start, width, last ? 1 / deviations[part] : 0);
    }
    return List.of(symmetric, asymmetric);
  }

  /**
   * The scores from the dot products of each view's {@link #vectors}, which it overwrites. They are
   * a soft maximum over the views, so one lucky view counts for less than several good ones. A
   * blend that stands for several views gives a lower bound.
   */
  private float[] combined(List<float[]> dots, ProbeViews views, int standsFor) {
    List<float[]> ofView =
        IntStream.range(0, dots.size() / 2)
            .mapToObj(
                view -> ofView(dots.get(2 * view), dots.get(2 * view + 1), views.handicap(view)))
            .toList();
    float[] scores = SoftMaximum.of(ofView, standsFor, SOFTNESS);
    for (int row = 0; row < scores.length; row++) {
      scores[row] = offset + scale * scores[row];
    }
    return scores;
  }

  /** In the first of the arrays. */
  private float[] ofView(float[] symmetric, float[] asymmetric, float handicap) {
    float weight = weights[Subspaces.ASYMMETRY];
    for (int row = 0; row < symmetric.length; row++) {
      float beyond = Math.max(asymmetric[row], -asymmetric[row] - MIRRORED) - BEYOND_CHANCE;
      symmetric[row] += weight * Math.max(0, beyond) - handicap;
    }
    return symmetric;
  }

  /** What a table of scores with the mates on its diagonal shows of mates and strangers. */
  private record ScoreSpread(float mates, float mean, float deviation) {
    static ScoreSpread of(Matrix scores) {
      int count = scores.rows() * (scores.columns() - 1);
      double sum = 0;
      double squares = 0;
      for (int i = 0; i < scores.values().length; i++) {
        double score = i / scores.columns() == i % scores.columns() ? 0 : scores.values()[i];
        sum += score / count;
        squares += score * score / count;
      }
      return new ScoreSpread(
          (float) (scores.trace() / scores.rows()),
          (float) sum,
          (float) Math.sqrt(Math.max(squares - sum * sum, 1e-6)));
    }

    /** How many deviations the mates lie above the strangers. */
    double lead() {
      return (mates - mean) / deviation;
    }
  }
}
