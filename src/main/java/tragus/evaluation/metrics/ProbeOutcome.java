package tragus.evaluation.metrics;

import java.util.List;

/**
 * How one probe fared.
 *
 * @param mate the mate's column in the table, or {@link #NO_MATE} for someone who is not enrolled
 * @param rank the mate's place from 1, or {@link #MISSED}
 * @param mateScore minus infinity if the mate has no score
 * @param bestStranger the highest score of anyone else; minus infinity if there is none
 * @param strangers how many others have a score
 */
public record ProbeOutcome(
    ScoreTable.Probe probe,
    int mate,
    int rank,
    float mateScore,
    float bestStranger,
    int strangers) {
  public static final int NO_MATE = -1;

  /** The rank of a mate that was not compared, which is a miss however long the list. */
  public static final int MISSED = Integer.MAX_VALUE;

  static ProbeOutcome of(ScoreTable.Probe probe, int mate) {
    float[] scores = probe.scores();
    boolean compared = mate != NO_MATE && !Float.isNaN(scores[mate]);
    float mateScore = compared ? scores[mate] : Float.NEGATIVE_INFINITY;
    float bestStranger = Float.NEGATIVE_INFINITY;
    int ahead = 0;
    int strangers = 0;
    for (int person = 0; person < scores.length; person++) {
      if (person != mate && !Float.isNaN(scores[person])) {
        strangers++;
        // A tie counts against the mate, or a matcher that gave everyone one score would be
        // perfect.
        ahead += scores[person] >= mateScore ? 1 : 0;
        bestStranger = Math.max(scores[person], bestStranger);
      }
    }
    return new ProbeOutcome(
        probe, mate, compared ? ahead + 1 : MISSED, mateScore, bestStranger, strangers);
  }

  public boolean hasMate() {
    return mate != NO_MATE;
  }

  /** Whether the probe was compared with nobody. */
  public boolean failed() {
    return rank == MISSED && strangers == 0;
  }

  /** Of the probes that have a mate, those that have it at this rank or better. */
  public static Proportion hits(List<ProbeOutcome> outcomes, int rank) {
    return new Proportion(
        outcomes.stream().filter(outcome -> outcome.rank <= rank).count(),
        outcomes.stream().filter(ProbeOutcome::hasMate).count());
  }
}
