package tragus.recognition.face.tuned;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tragus.numeric.Floats;
import tragus.numeric.Matrix;
import tragus.recognition.Archive;
import tragus.recognition.face.FaceMethod;

/**
 * A weighted sum of the parts' scores that strangers average 0 on, with a standard deviation of 1.
 * The constants come from subjects held out of training, so a score owes nothing to the gallery.
 */
public record Fusion(float[] weights, float offset) {
  /** The shares of D-RS, P-RS and the embedder until the held-out subjects show better ones. */
  private static final float[] USUAL = {0.6f, 0.1f, 0.3f};

  /** How strongly: about as much as this many subjects would. */
  private static final double CAUTION = 10;

  private static final int STEPS = 10;

  /** Weights are judged by the rank that mates would have in a gallery of this size. */
  private static final double GALLERY = 5000;

  /** A stranger this many deviations below the mate counts as 1/e of a place. */
  private static final double SOFTNESS = 0.5;

  /** Each matrix is one part's scores, with the mates on its diagonal. */
  static Fusion learn(List<Matrix> scores) {
    return shares(scores.size(), STEPS).stream()
        .map(steps -> Map.entry(steps, cost(scores, steps)))
        .min(Map.Entry.comparingByValue())
        .map(best -> standardised(scores, best.getKey()))
        .orElseThrow();
  }

  static Fusion only(int part, List<Matrix> scores) {
    float[] shares = new float[scores.size()];
    shares[part] = 1;
    return standardised(scores, shares);
  }

  static Fusion in(Archive model, FaceMethod method) {
    return new Fusion(
        model.floats(method.spelling() + "-fusion"),
        model.floats(method.spelling() + "-offset")[0]);
  }

  void putInto(Archive model, FaceMethod method) {
    model.put(method.spelling() + "-fusion", weights);
    model.put(method.spelling() + "-offset", new float[] {offset});
  }

  /** Every way of dealing the steps among the parts. */
  private static List<float[]> shares(int parts, int steps) {
    List<float[]> all = new ArrayList<>();
    for (int first = 0; first <= steps; first++) {
      for (int third = 0; third <= (parts == 3 ? steps - first : 0); third++) {
        float[] shares = Arrays.copyOf(new float[] {first, steps - first - third, third}, parts);
        Floats.scale(shares, 0, parts, 1f / steps);
        all.add(shares);
      }
    }
    return all;
  }

  private static double cost(List<Matrix> scores, float[] shares) {
    Matrix fused = sum(scores, standardised(scores, shares).weights);
    int count = fused.rows();
    double cost = 0;
    for (int probe = 0; probe < count; probe++) {
      double ahead = 0;
      for (int photo = 0; photo < count; photo++) {
        ahead +=
            photo == probe
                ? 0
                : Math.exp((fused.at(probe, photo) - fused.at(probe, probe)) / SOFTNESS);
      }
      cost += Math.log1p(ahead * GALLERY / count);
    }
    double total = IntStream.range(0, shares.length).mapToDouble(part -> USUAL[part]).sum();
    for (int part = 0; part < shares.length; part++) {
      cost += CAUTION * Math.pow(shares[part] - USUAL[part] / total, 2);
    }
    return cost;
  }

  private static Fusion standardised(List<Matrix> scores, float[] shares) {
    float[] weights = new float[shares.length];
    for (int part = 0; part < weights.length; part++) {
      weights[part] = shares[part] / Strangers.of(scores.get(part)).deviation;
    }
    Strangers fused = Strangers.of(sum(scores, weights));
    Floats.scale(weights, 0, weights.length, 1 / fused.deviation);
    return new Fusion(weights, -fused.mean / fused.deviation);
  }

  private static Matrix sum(List<Matrix> scores, float[] weights) {
    Matrix sum = Matrix.zeros(scores.getFirst().rows(), scores.getFirst().columns());
    for (int part = 0; part < weights.length; part++) {
      sum.add(weights[part], scores.get(part));
    }
    return sum;
  }

  private record Strangers(float mean, float deviation) {
    static Strangers of(Matrix scores) {
      int count = scores.rows() * (scores.rows() - 1);
      double sum = 0;
      double squares = 0;
      for (int i = 0; i < scores.values().length; i++) {
        double score = i % (scores.rows() + 1) == 0 ? 0 : scores.values()[i];
        sum += score / count;
        squares += score * score / count;
      }
      return new Strangers((float) sum, (float) Math.sqrt(Math.max(squares - sum * sum, 1e-6)));
    }
  }
}
