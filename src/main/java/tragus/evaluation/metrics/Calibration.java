package tragus.evaluation.metrics;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Turns a score into a likelihood ratio: a line in log10 fitted by logistic regression, held
 * between the bounds that the data can support.
 *
 * @param lowest the bounds, in log10
 */
public record Calibration(
    @JsonProperty("slope") double slope,
    @JsonProperty("offset") double offset,
    @JsonProperty("lowest") double lowest,
    @JsonProperty("highest") double highest) {
  private static final Calibration SAYS_NOTHING = new Calibration(0, 0, 0, 0);
  private static final double BOUND_STEP = 0.01;

  /** Scores this near the overlapping end count singly; further off, they are taken in groups. */
  private static final int SINGLY = 500;

  private record Point(double score, double weight, double target) {}

  public double log10Ratio(double score) {
    return Math.clamp(slope * score + offset, lowest, highest);
  }

  public static Calibration fit(Roc scores) {
    float[] mates = scores.mateScores();
    float[] strangers = scores.strangerScores();
    if (mates.length == 0 || strangers.length == 0) {
      return SAYS_NOTHING;
    }
    Calibration line = line(mates, strangers);
    return line.slope > 0
        ? new Calibration(
            line.slope,
            line.offset,
            -line.bound(mates, strangers, -1),
            line.bound(mates, strangers, 1))
        : SAYS_NOTHING;
  }

  /** Mates and strangers weigh the same in all, so the fitted odds are a likelihood ratio. */
  private static Calibration line(float[] mates, float[] strangers) {
    // Targets just short of 0 and 1 keep the slope finite where the scores do not overlap.
    double doubt = 0.5 / (mates.length + 1);
    var points = new ArrayList<Point>();
    addGrouped(points, mates.length, i -> mates[i], 1 - doubt);
    addGrouped(points, strangers.length, i -> strangers[strangers.length - 1 - i], doubt);
    double centre = points.stream().mapToDouble(p -> p.weight * p.score).sum() / 2;
    double scale =
        Math.sqrt(
            points.stream().mapToDouble(p -> p.weight * Math.pow(p.score - centre, 2)).sum() / 2);
    if (!(scale > 0)) {
      return SAYS_NOTHING;
    }
    double[] fitted =
        newton(
            points.stream()
                .map(p -> new Point((p.score - centre) / scale, p.weight, p.target))
                .toList());
    double slope = fitted[0] / scale / Math.log(10);
    return new Calibration(slope, fitted[1] / Math.log(10) - slope * centre, 0, 0);
  }

  private static void addGrouped(
      List<Point> points, int count, IntToDoubleFunction score, double target) {
    int first = 0;
    while (first < count) {
      int size = Math.min(1 + first / SINGLY, count - first);
      points.add(new Point(score.applyAsDouble(first + size / 2), (double) size / count, target));
      first += size;
    }
  }

  /**
   * The slope and offset in natural logarithms. Short steps keep Newton's method from overshooting.
   */
  private static double[] newton(List<Point> points) {
    double slope = 0;
    double offset = 0;
    for (int round = 0; round < 200; round++) {
      double bySlope = 0;
      double byOffset = 0;
      double xx = 1e-9;
      double x1 = 0;
      double ones = 1e-9;
      for (Point p : points) {
        double chance = 1 / (1 + Math.exp(-slope * p.score - offset));
        double curvature = p.weight * chance * (1 - chance);
        bySlope += p.weight * (p.target - chance) * p.score;
        byOffset += p.weight * (p.target - chance);
        xx += curvature * p.score * p.score;
        x1 += curvature * p.score;
        ones += curvature;
      }
      double determinant = xx * ones - x1 * x1;
      double slopeStep = (ones * bySlope - x1 * byOffset) / determinant;
      double offsetStep = (xx * byOffset - x1 * bySlope) / determinant;
      double length = Math.hypot(slopeStep, offsetStep);
      slope += slopeStep / Math.max(1, length);
      offset += offsetStep / Math.max(1, length);
      if (length < 1e-8) {
        break;
      }
    }
    return new double[] {slope, offset};
  }

  /**
   * How far from 1 a ratio may go, on one side: as far as deciding by it would still cost less than
   * ignoring it, had one more probe misled in each direction. Comparisons that share a probe are
   * not independent, so a million strangers support no more than their few hundred probes do.
   */
  private double bound(float[] mates, float[] strangers, int side) {
    double probes = mates.length;
    double reached = 0;
    while (true) {
      double tried = reached + BOUND_STEP;
      double threshold = (side * tried - offset) / slope;
      double missed = (probes * shareBelow(mates, threshold) + 1) / (probes + 1);
      double misled = (probes * (1 - shareBelow(strangers, threshold)) + 1) / (probes + 1);
      double odds = Math.pow(10, tried);
      if ((side > 0 ? missed + odds * misled : misled + odds * missed) > 1) {
        return reached;
      }
      reached = tried;
    }
  }

  private static double shareBelow(float[] sorted, double threshold) {
    return (double) Roc.first(sorted.length, i -> sorted[i] >= threshold) / sorted.length;
  }

  double[] log10Ratios(float[] scores) {
    return IntStream.range(0, scores.length).mapToDouble(i -> log10Ratio(scores[i])).toArray();
  }
}
