package tragus.recognition.face.method;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import tragus.core.sample.Eyes;
import tragus.core.sample.FaceLandmarks;
import tragus.core.sample.Located;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.recognition.face.network.FaceNetworks;
import tragus.recognition.method.Capture;
import tragus.recognition.method.Reading;

class FaceReaderTest {
  private static Reading showing(Eyes... faces) {
    var image =
        new Capture.Image(
            Modality.PHOTO, Raster.of(1000, 300, (c, r) -> (c + r) % 7 / 7.0), List.of());
    return new FaceReader(FaceNetworks.NONE)
        .choose(
            image,
            Arrays.stream(faces).map(eyes -> new Located<FaceLandmarks>(eyes, 1, false)).toList());
  }

  @Test
  void twoPeopleSideBySideAreForTheUserToPick() {
    assertThatThrownBy(
            showing(new Eyes(200, 100, 260, 100), new Eyes(700, 100, 755, 100))::onlySample)
        .hasMessageContaining("200,100,260,100 or 700,100,755,100");
  }

  @Test
  void aPortraitWithABystanderIsTakenButFlagged() {
    var sitter = new Eyes(470, 100, 530, 100);
    Reading reading = showing(sitter, new Eyes(900, 100, 955, 100));

    assertThat(reading.onlySample().landmarks()).isEqualTo(sitter);
    assertThat(reading.doubtful()).isTrue();
    assertThat(showing(sitter, new Eyes(900, 100, 920, 100)).doubtful()).isFalse();
  }
}
