package tragus.io.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.OffsetDateTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tragus.core.Problem;
import tragus.core.sample.EarPose;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Side;

class JsonTest {
  record Placed(Landmarks earPose, OffsetDateTime made, int rank1) {}

  record Positive(int count) {
    Positive {
      if (count < 1) {
        throw new Problem("Count from 1.");
      }
    }
  }

  @Test
  void aRecordThatRefusesItsValuesSaysWhy() {
    assertThatThrownBy(() -> Json.read("{}", Positive.class))
        .isInstanceOf(Problem.class)
        .hasMessageContainingAll("The JSON cannot be read", "Count from 1.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"count": 1,~ "cuont": 2} | "cuont" is unknown. The keys there are count.
          {"count": 1, "count": 2}  | no key is repeated
          {~~"count": 1             | rules on line 3
          {~"count": "many"}        | "count" on line 2 is missing, or has a value
          ~                         | it is empty
          """)
  void aSlipInATypedFileIsNamed(String json, String words) {
    assertThatThrownBy(() -> Json.readTyped(json.replace('~', '\n'), Positive.class))
        .isInstanceOf(Problem.class)
        .hasMessageContaining(words);
  }

  @Test
  void aSealedRecordAndAnOffsetComeBackAsTheyWere() {
    var placed =
        new Placed(
            new EarPose(1, 2, 3, Side.LEFT), OffsetDateTime.parse("2026-01-02T03:04:05+09:00"), 7);
    String json =
        """
        {"ear_pose":{"type":"EarPose","column":1.0,"row":2.0,"degrees":3.0,"side":"left"},\
        "made":"2026-01-02T03:04:05+09:00","rank1":7}""";

    assertThat(Json.write(placed)).isEqualTo(json);
    assertThat(Json.read(json, Placed.class)).isEqualTo(placed);
  }
}
