package tragus.recognition.face.method;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import tragus.core.Problem;
import tragus.core.sample.Raster;
import tragus.records.searches.Step;

class PreparationTest {
  private static final Raster IMAGE =
      new Raster(3, 2, new float[] {0, 0.1f, 0.2f, 0.3f, 0.4f, 0.5f});

  private static float[] after(Step... steps) {
    return Preparation.apply(IMAGE, List.of(steps)).values();
  }

  @Test
  void aQuarterTurnIsClockwiseAndLosesNoPixel() {
    assertThat(after(new Step.Rotate(90)))
        .containsExactly(new float[] {0.3f, 0, 0.4f, 0.1f, 0.5f, 0.2f}, within(1e-6f));
  }

  @Test
  void stepsApplyInOrder() {
    assertThat(
            after(
                new Step.Mirror(),
                new Step.Crop(0, 1, 2, 1),
                new Step.Levels(0.3, 0.7),
                new Step.Gamma(2),
                new Step.Invert()))
        .containsExactly(new float[] {(float) (1 - Math.sqrt(0.5)), 0.5f}, within(1e-6f));
  }

  @Test
  void impossibleStepsAreRefused() {
    for (Step step :
        List.of(
            new Step.Crop(2, 0, 2, 1),
            new Step.Crop(1, 0, Integer.MAX_VALUE, 1),
            new Step.Levels(0.5, 0.5),
            new Step.Gamma(0),
            new Step.Rotate(Double.NaN))) {
      assertThatThrownBy(() -> after(step)).isInstanceOf(Problem.class);
    }
  }
}
