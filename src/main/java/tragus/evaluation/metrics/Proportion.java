package tragus.evaluation.metrics;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Locale;
import org.apache.commons.statistics.distribution.BetaDistribution;

/** A count among trials, with the exact (Clopper-Pearson) 95% interval of the rate behind it. */
public record Proportion(@JsonProperty("count") long count, @JsonProperty("trials") long trials) {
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
    return BetaDistribution.of(count + 1.0, (double) (trials - count))
        .inverseSurvivalProbability(TAIL);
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
