package tragus.evaluation.metrics;

import static java.lang.Float.NaN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class RatesTest {
  @Test
  void aStrangerTiedWithTheMateRanksAhead() {
    ScoreTable table = ScoreTables.of(new float[] {1, 1, 1}, new float[] {0, 2, 2});
    assertThat(table.outcomes()).extracting(ProbeOutcome::rank).containsExactly(3, 2);
  }

  @Test
  void aFailedProbeAndAFailedEnrolmentAreMissesAtEveryRank() {
    ScoreTable table =
        ScoreTables.of(
            new float[] {3, 1, NaN}, new float[] {NaN, NaN, NaN}, new float[] {1, 2, NaN});
    assertThat(table.hitRate(50)).isEqualTo(1 / 3.0);
    assertThat(table.outcomes())
        .extracting(ProbeOutcome::failed)
        .containsExactly(false, true, false);
    assertThat(Roc.of(table).tarAt(1)).isEqualTo(1 / 3.0);
  }

  @Test
  void probesWithoutAMateCountOnlyAsAlerts() {
    ScoreTable table =
        ScoreTables.of(
            new float[] {9, 1}, new float[] {8, 7}, new float[] {5, 2}, new float[] {1, 3});
    assertThat(table.hitRate(1)).isEqualTo(0.5);
    Roc searches = Roc.ofSearches(table.outcomes());
    assertThat(searches.strangersAccepted(4)).isEqualTo(new Proportion(1, 2));
    assertThat(searches.matesAccepted(4)).isEqualTo(new Proportion(1, 2));
  }

  @Test
  void tiesNeverPushTheFalseAcceptRatePastItsLimit() {
    Roc roc = Roc.of(ScoreTables.of(new float[] {5, 5, 5, 5, 1}));
    assertThat(roc.strangersAccepted(roc.thresholdAt(0.5)).count()).isZero();
    assertThat(roc.tarAt(0.5)).isZero();
    assertThat(roc.tarAt(0.75)).isOne();
  }

  @Test
  void normalScoresGiveTheRatesOfTheory() {
    Roc roc = Roc.of(ScoreTables.normal(2000, 2000, 2, 1));
    assertThat(roc.equalErrorRate()).isCloseTo(0.1587, within(0.015));
    assertThat(roc.tarAt(0.01)).isCloseTo(0.3721, within(0.03));
  }

  @Test
  void theEqualErrorRateRunsFromNoneToHalf() {
    assertThat(Roc.of(ScoreTables.of(new float[] {2, 1, 0})).equalErrorRate()).isZero();
    assertThat(Roc.of(ScoreTables.of(new float[] {1, 1, 1})).equalErrorRate()).isEqualTo(0.5);
  }

  @Test
  void intervalsAreThoseOfClopperAndPearson() {
    assertThat(new Proportion(76, 100).low()).isCloseTo(0.66426, within(1e-5));
    assertThat(new Proportion(76, 100).high()).isCloseTo(0.83978, within(1e-5));
    assertThat(new Proportion(0, 10).low()).isZero();
    assertThat(new Proportion(0, 10).high()).isCloseTo(1 - Math.pow(0.025, 0.1), within(1e-9));
  }

  @Test
  void splitsGiveAMeanAndASampleDeviation() {
    assertThat(Unit.RATE.format(Spread.of(0.7, 0.8, 0.9))).isEqualTo("80.0 ± 10.0%");
    assertThat(Unit.RATE.format(Spread.of(0.7))).isEqualTo("70.0%");
  }

  @Test
  void aRareErrorIsNotRoundedAway() {
    assertThat(Unit.RATE.format(0.0002)).isEqualTo("0.02%");
    assertThat(Unit.RATE.format(0.9998)).isEqualTo("99.98%");
    assertThat(Unit.RATE.format(0.001)).isEqualTo("0.1%");
  }

  @Test
  void onAverageNewStrangersReachAThresholdNoMoreOftenThanAskedFor() {
    double reached = 0;
    for (int seed = 0; seed < 1000; seed++) {
      float threshold =
          Roc.ofSearches(ScoreTables.normal(41, 1, 2, seed).outcomes()).thresholdForNew(0.1);
      reached +=
          Roc.ofSearches(ScoreTables.normal(101, 1, 2, -1 - seed).outcomes())
              .strangersAccepted(threshold)
              .rate();
    }
    // Letting four of the forty through would give 5/41, or 12.2%.
    assertThat(reached / 1000).isCloseTo(4 / 41.0, within(0.006));
  }
}
