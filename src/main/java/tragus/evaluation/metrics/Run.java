package tragus.evaluation.metrics;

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

  /**
   * The true accept rate at a false accept rate; none where the strangers are too few to show it.
   */
  public Spread tarAt(double far) {
    return Spread.over(
        splits,
        split -> {
          Roc roc = Roc.of(split);
          return far * roc.strangerScores().length < 1 - 1e-9 ? Double.NaN : roc.tarAt(far);
        });
  }
}
