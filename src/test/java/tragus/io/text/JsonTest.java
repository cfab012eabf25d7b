package tragus.io.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.OffsetDateTime;
import org.junit.jupiter.api.Test;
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
