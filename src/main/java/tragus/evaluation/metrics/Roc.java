package tragus.evaluation.metrics;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;

/**
 * The trade between accepting mates and accepting strangers as a threshold moves. A score at or
 * above the threshold is accepted, and a mate without a score never is.
 */
public final class Roc {
  private final float[] mates;
  private final float[] strangers;

  private Roc(float[] mates, float[] strangers) {
    Arrays.sort(mates);
    Arrays.sort(strangers);
    this.mates = mates;
    this.strangers = strangers;
  }

  /** One-to-one comparisons: each probe with its mate, and with each stranger who has a score. */
  public static Roc of(ScoreTable table) {
    return of(table.outcomes());
  }

  public static Roc of(List<ProbeOutcome> outcomes) {
    float[] mates = new float[outcomes.size()];
    float[] strangers =
        new float[Math.toIntExact(outcomes.stream().mapToLong(ProbeOutcome::strangers).sum())];
    int mateCount = 0;
    int strangerCount = 0;
    for (ProbeOutcome outcome : outcomes) {
      if (outcome.hasMate()) {
        mates[mateCount++] = outcome.mateScore();
      }
      float[] scores = outcome.probe().scores();
      for (int person = 0; person < scores.length; person++) {
        if (person != outcome.mate() && !Float.isNaN(scores[person])) {
          strangers[strangerCount++] = scores[person];
        }
      }
    }
    return new Roc(Arrays.copyOf(mates, mateCount), strangers);
  }

  /**
   * Whole searches, where the false accept rate is the FPIR and the false reject rate the FNIR. A
   * mate is found if it comes first and reaches the threshold. A search for someone who is not
   * enrolled raises an alert if anybody does; one that failed is left out, since it would flatter
   * the rate.
   */
  public static Roc ofSearches(List<ProbeOutcome> outcomes) {

    return new Roc(
        floats(
            outcomes.stream()
                .filter(ProbeOutcome::hasMate)
                .mapToDouble(o -> o.rank() == 1 ? o.mateScore() : Double.NEGATIVE_INFINITY)),
        floats(
            outcomes.stream()
                .filter(o -> !o.hasMate() && !o.failed())
                .mapToDouble(ProbeOutcome::bestStranger)));
  }

  /** Whether there are both mates and strangers, without which the rates are NaN. */
  public boolean isMeasured() {
    return mates.length > 0 && strangers.length > 0;
  }

  /** The lowest threshold that accepts no more than this share of the strangers. */
  float thresholdAt(double far) {
    return accepting((int) Math.floor(far * strangers.length + 1e-9));
  }

  /**
   * The lowest threshold that new strangers are expected to reach in no more than this share. With
   * k of n measured ones above it, a new one is above it with a chance of (k + 1) / (n + 1). Where
   * there are too few to promise the share, it lies above them all.
   */
  public float thresholdForNew(double share) {
    return accepting(Math.max(0, (int) Math.floor(share * (strangers.length + 1) + 1e-9) - 1));
  }

  private float accepting(int allowed) {
    return Math.nextUp(
        allowed < strangers.length
            ? strangers[strangers.length - 1 - allowed]
            : Float.NEGATIVE_INFINITY);
  }

  public double tarAt(double far) {
    return isMeasured() ? matesAccepted(thresholdAt(far)).rate() : Double.NaN;
  }

  public Proportion matesAccepted(float threshold) {
    return accepted(mates, threshold);
  }

  public Proportion strangersAccepted(float threshold) {
    return accepted(strangers, threshold);
  }

  /** The mean of the two error rates at the threshold where they are closest. */
  public double equalErrorRate() {
    double closest = Double.POSITIVE_INFINITY;
    double equal = Double.NaN;
    for (float[] scores : List.of(mates, strangers)) {
      // The gap only shrinks as the threshold rises, so its change of sign can be bisected.
      int crossing = first(scores.length, i -> gap(scores[i]) <= 0);
      for (int i = Math.max(0, crossing - 1); i <= Math.min(crossing, scores.length - 1); i++) {
        for (float threshold : new float[] {scores[i], Math.nextUp(scores[i])}) {
          double gap = gap(threshold);
          if (threshold > Float.NEGATIVE_INFINITY && Math.abs(gap) < closest) {
            closest = Math.abs(gap);
            equal = strangersAccepted(threshold).rate() - gap / 2;
          }
        }
      }
    }
    return equal;
  }

  /** The scores of the mates that were compared, rising. */
  float[] mateScores() {
    int missing = first(mates.length, i -> mates[i] > Float.NEGATIVE_INFINITY);
    return Arrays.copyOfRange(mates, missing, mates.length);
  }

  /** Rising. Not a copy. */
  float[] strangerScores() {
    return strangers;
  }

  private double gap(float threshold) {
    return strangersAccepted(threshold).rate() - (1 - matesAccepted(threshold).rate());
  }

  private static Proportion accepted(float[] sorted, float threshold) {
    return new Proportion(
        sorted.length - first(sorted.length, i -> sorted[i] >= threshold), sorted.length);
  }

  /** The first index at which a test that goes from false to true holds, or the count. */
  static int first(int count, IntPredicate holds) {
    int low = 0;
    int high = count;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (holds.test(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  private static float[] floats(DoubleStream values) {
    double[] wide = values.toArray();
    float[] narrow = new float[wide.length];
    for (int i = 0; i < wide.length; i++) {
      narrow[i] = (float) wide[i];
    }
    return narrow;
  }
}
