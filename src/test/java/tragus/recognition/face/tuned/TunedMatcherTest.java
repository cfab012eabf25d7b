package tragus.recognition.face.tuned;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tragus.recognition.face.Invented.STRANGERS;
import static tragus.recognition.face.Invented.photo;
import static tragus.recognition.face.Invented.sketch;
import static tragus.recognition.face.Invented.sketchModel;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tragus.core.sample.Preset;
import tragus.core.sample.Trace;
import tragus.numeric.Matrix;
import tragus.recognition.Archive;
import tragus.recognition.Query;
import tragus.recognition.face.FaceMatcher;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Invented;
import tragus.recognition.face.Role;

class TunedMatcherTest {
  @Test
  void theCompactScanGivesThePlainFusedScore() {
    Archive archive = sketchModel(Preset.TUNED).archive();
    FaceMatcher matcher = sketchModel(Preset.TUNED).matcher(FaceMethod.FUSED);
    Subspaces subspaces = Subspaces.in(archive, 2);
    Fusion fusion = Fusion.in(archive, FaceMethod.FUSED);
    List<Matrix> probe =
        subspaces.project(List.of(matcher.recipe().describe(sketch(STRANGERS))), Role.PROBE);
    List<Matrix> photo =
        subspaces.project(List.of(matcher.recipe().describe(photo(STRANGERS))), Role.REFERENCE);
    double plain =
        fusion.offset()
            + IntStream.range(0, 2)
                .mapToDouble(
                    i -> fusion.weights()[i] * Subspace.scores(probe.get(i), photo.get(i)).at(0, 0))
                .sum();

    var gallery = Invented.onePerPerson(matcher.references(List.of(photo(STRANGERS))));
    var query = Query.of(matcher.probe(sketch(STRANGERS), Trace.NONE));
    assertThat((double) Invented.search(matcher, gallery, query).ofPerson()[0])
        .isCloseTo(plain, within(0.06));
  }
}
