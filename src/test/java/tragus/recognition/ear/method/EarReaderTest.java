package tragus.recognition.ear.method;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tragus.core.sample.EarPose;
import tragus.core.sample.FileHints;
import tragus.core.sample.Modality;
import tragus.core.sample.Sample;
import tragus.core.sample.Side;
import tragus.recognition.ear.EarViews;
import tragus.recognition.ear.Ears;
import tragus.recognition.method.Capture;

class EarReaderTest {
  private static final Sample.Ear EAR = Ears.of(1, 1);

  @Test
  void anEarPlacedOnTheCheekOrAsTheOtherSideIsWarnedOf() {
    EarPose pose = EAR.landmarks();

    assertWarned(EAR, false);
    assertWarned(EarViews.misplaced(EAR, 8, 4, -4), false);
    assertWarned(EarViews.misplaced(EAR, 0, -60, 10), true);
    assertWarned(
        new Sample.Ear(
            EAR.scan(), new EarPose(pose.column(), pose.row(), pose.degrees(), Side.RIGHT)),
        true);
  }

  private static void assertWarned(Sample.Ear ear, boolean warned) {
    var capture = new Capture.Scan(Modality.EAR, ear.scan(), List.of(), FileHints.NONE);
    assertThat(new EarReader().check(capture, ear.landmarks(), false).doubtful()).isEqualTo(warned);
    assertThat(new EarPictures().quality(ear).getFirst().poor()).isEqualTo(warned);
  }
}
