package tragus.eval;

import java.util.Locale;

/** A count among trials, with the exact (Clopper-Pearson) 95% interval of the rate behind it. */
public record Proportion(long count, long trials) {
  private static final double TAIL = 0.025;

  /** NaN if there were no trials. */
  public double rate() {
    return (double) count / trials;
  }

  public double low() {
    return 1 - new Proportion(trials - count, trials).high();
  }

  public double high() {
    if (count == trials) {
      return 1;
    }
    double below = rate();
    double above = 1;
    for (int step = 0; step < 50; step++) {
      double middle = (below + above) / 2;
      if (chanceOfNoMore(middle) > TAIL) {
        below = middle;
      } else {
        above = middle;
      }
    }
    return above;
  }

  /** The binomial distribution up to the count, each term found from the last in logarithms. */
  private double chanceOfNoMore(double rate) {
    double logOdds = Math.log(rate) - Math.log1p(-rate);
    double logTerm = trials * Math.log1p(-rate);
    double sum = 0;
    for (long k = 0; k <= count; k++) {
      sum += Math.exp(logTerm);
      logTerm += Math.log((trials - k) / (k + 1.0)) + logOdds;
    }
    return sum;
  }

  /** As in "92.0% (46 of 50; 95% interval 80.8% to 97.8%)". */
  public String inWords() {
    return trials == 0
        ? "not measured"
        : String.format(
            Locale.ROOT,
            "%s (%,d of %,d; 95%% interval %s to %s)",
            Unit.RATE.format(rate()),
            count,
            trials,
            Unit.RATE.format(low()),
            Unit.RATE.format(high()));
  }
}
