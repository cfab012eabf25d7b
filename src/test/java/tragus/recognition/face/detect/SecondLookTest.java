package tragus.recognition.face.detect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tragus.core.sample.Eyes;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.demo.synthetic.face.SyntheticFaces;

class SecondLookTest {
  @Test
  void eyesThatWereMarkedTooCloseAreSetApartAgain() {
    Sample.Face sketch = SyntheticFaces.capture(3, 1, Modality.SKETCH).sample();
    Eyes truth = sketch.eyes();
    double inward = 0.08 * truth.distance();
    var marked =
        new Eyes(truth.leftX() + inward, truth.leftY(), truth.rightX() - inward, truth.rightY());

    SecondLook look = SecondLook.at(marked, sketch.image());

    assertThat(look.byIrises().distance() / truth.distance()).isBetween(0.95, 1.05);
    assertThat(look.byFace().distance() / SecondLook.at(truth, sketch.image()).byFace().distance())
        .isBetween(0.89, 1.11);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.12, 0.3, 0.5})
  void anEyeThatWasMarkedTooLowIsFoundAgain(double lower) {
    Sample.Face sketch = SyntheticFaces.capture(3, 1, Modality.SKETCH).sample();
    Eyes truth = sketch.eyes();
    var marked =
        new Eyes(
            truth.leftX(),
            truth.leftY() + lower * truth.distance(),
            truth.rightX(),
            truth.rightY());

    SecondLook look = SecondLook.at(marked, sketch.image());

    assertThat(look.misplaced()).isTrue();
    assertThat(FaceAxes.through(truth).gapTo(FaceAxes.through(look.byIrises()))).isLessThan(0.06);
    assertThat(SecondLook.at(truth, sketch.image()).misplaced()).isFalse();
  }

  @Test
  void withNoFaceInSightTheEyesStay() {
    var marked = new Eyes(70, 115, 130, 115);

    SecondLook look = SecondLook.at(marked, Raster.of(200, 250, (x, _) -> x / 200.0));

    assertThat(List.of(look.byFace(), look.byIrises())).containsOnly(marked);
  }
}
