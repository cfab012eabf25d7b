package tragus.records.people;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tragus.core.sample.EarPose;
import tragus.core.sample.FileHints;
import tragus.core.sample.Modality;
import tragus.core.sample.Side;

class OriginalTest {
  @Test
  void aNewReadingOfAFileReplacesTheOldUnlessItIsTheOtherEarOfAHead() {
    Original left = ear("a", Side.LEFT, 1);

    assertThat(ear("a", Side.RIGHT, -1).replaces(left)).isFalse();
    assertThat(ear("a", Side.RIGHT, 1).replaces(left)).isTrue();
    assertThat(ear("a", Side.LEFT, -1).replaces(left)).isTrue();
    assertThat(ear("b", Side.LEFT, 1).replaces(left)).isFalse();
  }

  private static Original ear(String sha256, Side side, double z) {
    FileHints hints =
        new FileHints(null, null, null, side)
            .withView(FileHints.Unit.MM, List.of(z, 0d, 0d, 0d, 1d, 0d, 0d, 0d, z));
    return new Original(
        sha256, "head.ply", Modality.EAR, new EarPose(1, 1, 0, side), hints, false, false);
  }
}
