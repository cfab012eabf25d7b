package tragus.recognition.method;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QualityTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "The head is turned (about 45° right). This method needs a frontal face|true",
        "The video is damaged at frame 31 (0:00:01.640).|true",
        "The video is cut off or damaged: reading stopped at frame 70|true",
        "Poor quality. Sharpness: 0.05.|true",
        "Seen from +z, with +y upward.|false"
      })
  void aStoredNoteIsKnownForAWarning(String note, boolean warns) {
    assertThat(Quality.warns(note)).isEqualTo(warns);
  }
}
