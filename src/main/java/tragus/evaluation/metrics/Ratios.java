package tragus.evaluation.metrics;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Likelihood ratios in log10 for pairs of one person and of two, and how well they inform. */
public final class Ratios {
  /** With fewer people than this, a calibration on half of them is not worth stating. */
  static final int FEWEST_SUBJECTS = 10;

  private final double[] same;
  private final double[] different;

  /** Neither may be empty. The arrays are sorted in place. */
  public Ratios(double[] same, double[] different) {
    Arrays.sort(same);
    Arrays.sort(different);
    this.same = same;
    this.different = different;
  }

  /** The ratios of each half of the subjects, from a calibration on the other half. */
  static Optional<Ratios> heldOut(ScoreTable table) {
    List<ProbeOutcome> compared =
        table.outcomes().stream().filter(outcome -> outcome.rank() != ProbeOutcome.MISSED).toList();
    int[] subjects = compared.stream().mapToInt(ProbeOutcome::mate).distinct().sorted().toArray();
    if (subjects.length < FEWEST_SUBJECTS) {
      return Optional.empty();
    }
    Roc[] halves = new Roc[2];
    Arrays.setAll(
        halves,
        half ->
            Roc.of(
                compared.stream()
                    .filter(outcome -> Arrays.binarySearch(subjects, outcome.mate()) % 2 == half)
                    .toList()));
    Calibration forFirst = Calibration.fit(halves[1]);
    Calibration forSecond = Calibration.fit(halves[0]);
    double[] different =
        joined(
            forFirst.log10Ratios(halves[0].strangerScores()),
            forSecond.log10Ratios(halves[1].strangerScores()));
    double[] same =
        joined(
            forFirst.log10Ratios(halves[0].mateScores()),
            forSecond.log10Ratios(halves[1].mateScores()));
    return different.length == 0 ? Optional.empty() : Optional.of(new Ratios(same, different));
  }

  /** The cost of relying on the ratios, in bits: 0 is perfect, and 1 is no better than silence. */
  public double cllr() {
    return (cost(same, -1) + cost(different, 1)) / 2;
  }

  /**
   * The cost left after the best recalibration that keeps their order (pooled adjacent violators).
   */
  public double minimumCllr() {
    Deque<Pool> pools = new ArrayDeque<>();
    int sameDone = 0;
    int differentDone = 0;
    while (sameDone < same.length) {
      double value = same[sameDone];
      int below = Roc.first(different.length, i -> different[i] >= value);
      int through = Roc.first(different.length, i -> different[i] > value);
      int sameThrough = Roc.first(same.length, i -> same[i] > value);
      add(pools, new Pool(0, below - differentDone));
      add(pools, new Pool(sameThrough - sameDone, through - below));
      sameDone = sameThrough;
      differentDone = through;
    }
    add(pools, new Pool(0, different.length - differentDone));
    return pools.stream()
            .mapToDouble(
                pool -> {
                  double s = (double) pool.same / same.length;
                  double d = (double) pool.different / different.length;
                  return s == 0 || d == 0 ? 0 : s * Math.log1p(d / s) + d * Math.log1p(s / d);
                })
            .sum()
        / (2 * Math.log(2));
  }

  /** Pairs of one person whose ratio points to two. */
  Proportion misleadingSame() {
    return new Proportion(Roc.first(same.length, i -> same[i] >= 0), same.length);
  }

  /** Pairs of two people whose ratio points to one. */
  Proportion misleadingDifferent() {
    int harmless = Roc.first(different.length, i -> different[i] > 0);
    return new Proportion(different.length - harmless, different.length);
  }

  public Curve tippettSame() {
    return tippett(same);
  }

  public Curve tippettDifferent() {
    return tippett(different);
  }

  private Curve tippett(double[] sorted) {
    // A few extreme ratios would squeeze the part that matters into a sliver.
    double low = Math.floor(Math.clamp(Math.min(same[0], different[0]), -10, -1));
    double high =
        Math.ceil(
            Math.clamp(
                Math.max(same[same.length - 1], different[different.length - 1]) + 0.01, 1, 10));
    return Curve.over(
        IntStream.rangeClosed(0, 200).mapToDouble(i -> low + (high - low) * i / 200).toArray(),
        List.of(at -> 1 - (double) Roc.first(sorted.length, i -> sorted[i] >= at) / sorted.length));
  }

  private record Pool(long same, long different) {}

  private static void add(Deque<Pool> pools, Pool next) {
    if (next.same + next.different == 0) {
      return;
    }
    Pool pool = next;
    while (!pools.isEmpty()
        && pools.getLast().same * pool.different >= pool.same * pools.getLast().different) {
      Pool last = pools.removeLast();
      pool = new Pool(pool.same + last.same, pool.different + last.different);
    }
    pools.add(pool);
  }

  /** The mean of log2(1 + ratio), or of its inverse, in a form that cannot overflow. */
  private static double cost(double[] log10Ratios, int sign) {
    double sum = 0;
    for (double ratio : log10Ratios) {
      double x = sign * ratio * Math.log(10);
      sum += Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x)));
    }
    return sum / log10Ratios.length / Math.log(2);
  }

  private static double[] joined(double[] first, double[] second) {
    return DoubleStream.concat(Arrays.stream(first), Arrays.stream(second)).toArray();
  }
}
