package tragus.recognition.face.tuned;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.numeric.Floats;
import tragus.numeric.Matrix;
import tragus.numeric.Vectors;
import tragus.recognition.Archive;
import tragus.recognition.CompactRow;
import tragus.recognition.References;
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
  private static final float BEYOND_CHANCE = 1.6f;

  /** How many more a mirror image needs, since most probes are not mirrored. */
  private static final float MIRRORED = 0.5f;

  /** A view that scores this many deviations below another counts 1/e as much. */
  private static final double SOFTNESS = 0.45;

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
                      Matrix.ofRows(
                          Parallel.map(views, probe -> fusion.scores(subspaces, probe, photos))));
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
          case D_RS -> new float[] {1, 0, 0.5f};
          default -> new float[] {0.45f, 0.55f, 0.4f};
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

  /** Each row's score against the views of one probe. */
  float[] scores(Subspaces subspaces, ProbeViews views, References rows) {
    List<float[]> vectors =
        IntStream.range(0, views.count())
            .boxed()
            .flatMap(view -> vectors(subspaces, views.vector(view)).stream())
            .toList();
    return combined(Arrays.asList(CompactRows.dots(vectors, 0, rows, Progress.NONE)), views);
  }

  /** The two vectors with which a view is scanned: for its symmetric parts, and for the other. */
  List<float[]> vectors(Subspaces subspaces, float[] view) {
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
   * The scores from the dot products of each view's {@link #vectors}, in the first of the arrays.
   * They are a soft maximum over the views, so one lucky view counts for less than several good
   * ones. If only the first views were scanned, the scores are lower bounds.
   */
  float[] combined(List<float[]> dots, ProbeViews views) {
    float[] scores = dots.getFirst();
    float[] ofView = new float[dots.size() / 2];
    float alone = (float) (SOFTNESS * Math.log(1.0 / views.count()));
    for (int row = 0; row < scores.length; row++) {
      float best = Float.NEGATIVE_INFINITY;
      for (int view = 0; view < ofView.length; view++) {
        float asymmetric = dots.get(2 * view + 1)[row];
        float beyond = Math.max(asymmetric, -asymmetric - MIRRORED) - BEYOND_CHANCE;
        ofView[view] =
            dots.get(2 * view)[row]
                + weights[Subspaces.ASYMMETRY] * Math.max(0, beyond)
                - views.handicap(view);
        best = Math.max(best, ofView[view]);
      }
      double sum = 0;
      for (float score : ofView) {
        sum += score == best ? 1 : Math.exp((score - best) / SOFTNESS);
      }
      scores[row] =
          offset
              + scale
                  * (best
                      + (sum == 1 ? alone : (float) (SOFTNESS * Math.log(sum / views.count()))));
    }
    return scores;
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
