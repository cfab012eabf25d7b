package tragus.recognition.face.tuned;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tragus.core.sample.Raster;
import tragus.numeric.Matrix;

class FusionTest {
  private final Random random = new Random(1);

  @Test
  void thePartThatTellsMatesFromStrangersGetsTheWeight() {
    float[] weights = Fusion.learn(List.of(scores(0, 1), scores(3, 1))).weights();

    assertThat(weights[1]).isGreaterThan(4 * weights[0]);
  }

  @Test
  void equallyGoodPartsCountEquallyWhateverTheirScale() {
    float[] weights = Fusion.learn(List.of(scores(3, 1), scores(3, 0.1))).weights();

    assertThat(weights[1] / weights[0]).isBetween(6f, 16f);
  }

  private Matrix scores(double mateLead, double scale) {
    Raster table =
        Raster.of(
            100,
            100,
            (photo, probe) -> scale * (random.nextGaussian() + (photo == probe ? mateLead : 0)));
    return new Matrix(100, 100, table.values());
  }
}
