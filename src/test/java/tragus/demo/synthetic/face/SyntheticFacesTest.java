package tragus.demo.synthetic.face;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tragus.core.sample.Eyes;
import tragus.core.sample.Modality;
import tragus.core.sample.Sample;
import tragus.recognition.face.detect.EyeLocator;

class SyntheticFacesTest {
  @ParameterizedTest
  @EnumSource(names = {"PHOTO", "SKETCH", "NIR"})
  void theLocatorFindsTheEyesWhereTheyAreSaidToBe(Modality modality) {
    for (int person = 1; person <= 5; person++) {
      Sample.Face face = SyntheticFaces.capture(person, 0, modality).sample();
      Eyes truth = face.eyes();
      Eyes found = EyeLocator.find(face.image()).getFirst().landmarks();

      double left = Math.hypot(found.leftX() - truth.leftX(), found.leftY() - truth.leftY());
      double right = Math.hypot(found.rightX() - truth.rightX(), found.rightY() - truth.rightY());
      assertThat(Math.max(left, right)).as("person %d", person).isLessThan(truth.distance() / 10);
    }
  }
}
