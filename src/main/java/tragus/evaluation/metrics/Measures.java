package tragus.evaluation.metrics;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Progress;

/**
 * One method's error rates over the splits.
 *
 * @param probes in one split, as are the other counts; failed ones are included
 * @param mated the probes whose person is in the gallery
 * @param unenrolled the searches for someone who is not, which may use a probe a second time
 * @param failed probes that could not be used or whose mate could not: the mean, rounded up
 * @param roc the true accept rate against the false accept rate
 * @param openSet the FNIR against the FPIR; empty without unenrolled probes
 */
public record Measures(
    String method,
    int splits,
    int probes,
    int gallery,
    int mated,
    int unenrolled,
    int failed,
    Curve cmc,
    Curve roc,
    Curve openSet,
    Spread equalErrorRate,
    double secondsPerProbe) {
  /** The length of a candidate list, and so of a CMC curve. */
  public static final int LIST = 50;

  private static final int POINTS_PER_DECADE = 10;

  /** What is kept of one split, so that its sorted scores need not be. */
  private record Split(List<ProbeOutcome> outcomes, double[] tar, double equalErrorRate) {}

  public static Measures of(Run run, Progress progress) {
    ScoreTable first = run.splits().getFirst();
    List<ProbeOutcome> outcomes = first.outcomes();
    int unenrolled = (int) outcomes.stream().filter(outcome -> !outcome.hasMate()).count();
    double[] far = ratesDownTo(outcomes.stream().mapToLong(ProbeOutcome::strangers).sum());
    List<Split> splits =
        Parallel.map(
            run.splits(),
            "Measuring " + run.method(),
            progress,
            table -> {
              List<ProbeOutcome> all = table.outcomes();
              Roc roc = Roc.of(all);
              return new Split(
                  all, DoubleStream.of(far).map(roc::tarAt).toArray(), roc.equalErrorRate());
            });
    double[] ranks =
        IntStream.rangeClosed(1, Math.min(LIST, first.people().size())).asDoubleStream().toArray();
    return new Measures(
        run.method(),
        splits.size(),
        (int) outcomes.stream().filter(outcome -> !outcome.probe().repeated()).count(),
        first.people().size(),
        outcomes.size() - unenrolled,
        unenrolled,
        (int) Math.ceil(Spread.over(splits, Measures::failures).mean()),
        Curve.over(ranks, splits.stream().map(Measures::hitRates).toList()),
        Curve.of(
            far,
            IntStream.range(0, far.length)
                .mapToObj(i -> Spread.over(splits, s -> s.tar[i]))
                .toList()),
        Curve.over(ratesDownTo(unenrolled), splits.stream().map(Measures::found).toList())
            .complement(),
        Spread.over(splits, Split::equalErrorRate),
        run.secondsPerProbe());
  }

  /** For a rank up to {@link #LIST}. */
  public Spread hitRate(int rank) {
    return cmc.size() == 0 ? Spread.NONE : cmc.at(Math.min(rank, cmc.size()) - 1);
  }

  /** The mean hit rate as a count in one split: splits share people, so pooling would flatter. */
  public Proportion hits(int rank) {

    return new Proportion(Math.round(hitRate(rank).mean() * mated), mated);
  }

  /** At a power of ten; none if there were too few strangers to show so low a rate. */
  public Spread tarAt(double far) {
    return roc.where(far);
  }

  public Spread fnirAt(double fpir) {
    return openSet.where(fpir);
  }

  private static double failures(Split split) {
    return (double)
        split.outcomes.stream()
            .filter(o -> o.hasMate() ? o.rank() == ProbeOutcome.MISSED : o.failed())
            .count();
  }

  private static DoubleUnaryOperator hitRates(Split split) {
    return rank -> ProbeOutcome.hits(split.outcomes, (int) rank).rate();
  }

  private static DoubleUnaryOperator found(Split split) {
    return Roc.ofSearches(split.outcomes)::tarAt;
  }

  /**
   * Rates evenly spaced in their logarithm, from the lowest that so many trials can show up to 1.
   */
  private static double[] ratesDownTo(long trials) {
    int steps =
        (int) Math.floor(POINTS_PER_DECADE * Math.log10(Math.clamp(trials, 1, 100_000)) + 1e-9);
    return IntStream.rangeClosed(-steps, trials == 0 ? -1 : 0)
        .mapToDouble(step -> Math.pow(10, (double) step / POINTS_PER_DECADE))
        .toArray();
  }
}
