package tragus.evaluation.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.LinkedHashMap;
import java.util.List;
import org.junit.jupiter.api.Test;
import tragus.core.Progress;

class FindingsTest {
  private static Findings measured(List<String> by, ScoreTable... splits) {
    var run = new Run("m", List.of(splits), Double.NaN);
    return Findings.of(
        new Evaluation("T", new LinkedHashMap<>(), List.of(run), List.of(), List.of()),
        by,
        0.05,
        Progress.NONE);
  }

  private final ScoreTable halfRight = ScoreTables.of(new float[] {2, 1}, new float[] {2, 1});
  private final ScoreTable allRight = ScoreTables.of(new float[] {2, 1}, new float[] {1, 2});

  @Test
  void ratesAreAveragedOverTheSplits() {
    Measures measures = measured(List.of(), halfRight, allRight).methods().getFirst();
    assertThat(measures.cmc().y()).containsExactly(0.75, 1);
    assertThat(measures.hitRate(1).deviation()).isEqualTo(Math.sqrt(0.125));
    assertThat(measures.hitRate(50).mean()).isOne();
  }

  @Test
  void aRateThatTheDataCannotShowIsLeftOut() {
    assertThat(measured(List.of(), ScoreTables.normal(20, 20, 2, 1)).tables().getFirst().headings())
        .contains("TAR at FAR 1%")
        .doesNotContain("TAR at FAR 0.1%", "FNIR at FPIR 10%");
    assertThat(measured(List.of(), ScoreTables.normal(60, 40, 2, 1)).tables().getFirst().headings())
        .contains("TAR at FAR 0.1%", "FNIR at FPIR 10%");
    var study = new Run("m", List.of(ScoreTables.normal(20, 20, 2, 1)), Double.NaN);
    assertThat(study.tarAt(0.01).mean()).isPositive();
    assertThat(study.tarAt(0.001).mean()).isNaN();
  }

  @Test
  void aBreakdownCountsEachProbeOnce() {
    assertThat(measured(List.of("Sex"), halfRight, halfRight).breakdowns().getFirst().text())
        .containsExactly(
            List.of("F", "1", "1", "100.0%", "2.5%", "100.0%", "100.0%"),
            List.of("M", "1", "1", "0.0%", "0.0%", "97.5%", "100.0%"));
  }

  @Test
  void anUnknownColumnIsRefusedWithTheChoices() {
    assertThatThrownBy(() -> measured(List.of("age"), allRight))
        .hasMessageContaining("sex, subject");
  }
}
