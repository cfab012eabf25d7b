package tragus.eval;

import java.util.List;

/**
 * What one method scored in an experiment.
 *
 * @param secondsPerProbe NaN if it was not timed
 */
public record Run(String method, List<ScoreTable> splits, double secondsPerProbe) {
  public Spread hitRate(int rank) {
    return Spread.over(splits, split -> split.hitRate(rank));
  }

  /** The true accept rate at a false accept rate. */
  public Spread tarAt(double far) {
    return Spread.over(splits, split -> Roc.of(split).tarAt(far));
  }
}
