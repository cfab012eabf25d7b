package tragus.recognition.face;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tragus.core.sample.Preset;
import tragus.core.sample.Trace;
import tragus.recognition.Matcher;
import tragus.recognition.Query;

/** Training on the same pairs gives the same scores, however the code is arranged. */
@Tag("slow")
class GoldenTrainingTest {
  @ParameterizedTest
  @CsvSource({
    "PAPER, P_RS, 6.000, 4.733, 0.145, 0.698",
    "PAPER, D_RS, 6.000, 3.507, 0.028, 0.619",
    "PAPER, FUSED, 12.000, 8.240, 0.173, 1.316",
    "TUNED, P_RS, 1.77, 0.08, -1.43, -1.43",
    "TUNED, D_RS, 3.13, 0.20, -0.98, -0.91",
    "TUNED, FUSED, 2.27, 0.17, -1.29, -1.29"
  })
  void aSketchAgainstItsPhotoAndThreeOthers(
      Preset preset, FaceMethod method, float mate, float second, float third, float fourth) {
    Matcher matcher = Invented.sketchModel(preset).matcher(method);
    var gallery = Invented.onePerPerson(matcher.references(Invented.strangers(4, Invented::photo)));
    var query = Query.of(matcher.probe(Invented.sketch(Invented.STRANGERS), Trace.NONE));

    // Processors add floats in different orders, which can tip the rounding of a template's byte.
    assertThat(Invented.search(matcher, gallery, query).ofPerson())
        .containsExactly(
            new float[] {mate, second, third, fourth},
            within(preset == Preset.PAPER ? 0.02f : 0.12f));
  }
}
