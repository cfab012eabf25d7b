package tragus.recognition.face.tuned;

import java.util.List;

/** The logarithm of a mean of exponentials, for each row of a gallery. */
final class SoftMaximum {
  private SoftMaximum() {}

  /**
   * @param scores an array for each view; they may be overwritten
   * @param views how many there are in all; those without scores add nothing
   * @param softness a score this far below another counts 1/e as much
   */
  static float[] of(List<float[]> scores, int views, float softness) {
    float share = softness * (float) StrictMath.log(views);
    float[] best = scores.size() == 1 ? scores.getFirst() : highest(scores);
    if (scores.size() > 1) {
      float[] sum = new float[best.length];
      scores.forEach(ofView -> addExponentials(ofView, best, softness, sum));
      for (int row = 0; row < best.length; row++) {
        best[row] += softness * (float) StrictMath.log(sum[row]);
      }
    }
    for (int row = 0; row < best.length; row++) {
      best[row] -= share;
    }
    return best;
  }

  private static float[] highest(List<float[]> scores) {
    float[] best = scores.getFirst().clone();
    for (float[] ofView : scores) {
      for (int row = 0; row < best.length; row++) {
        best[row] = Math.max(best[row], ofView[row]);
      }
    }
    return best;
  }

  /**
   * Takes eˣ as the 32nd power of 1 + y + y²/2, with y = x/32, which is within 0.0003 of it. Unlike
   * {@link Math#exp}, that is vectorised, and the same on every processor.
   */
  private static void addExponentials(float[] scores, float[] best, float softness, float[] sum) {
    float step = 1 / (32 * softness);
    for (int row = 0; row < sum.length; row++) {
      float y = Math.max((scores[row] - best[row]) * step, -1);
      float power = 1 + y + 0.5f * y * y;
      power *= power;
      power *= power;
      power *= power;
      power *= power;
      sum[row] += power * power;
    }
  }
}
