package tragus.recognition.face.tuned;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SoftMaximumTest {
  @Test
  void itIsTheLogarithmOfTheMeanExponential() {
    var random = new Random(1);
    for (int views : new int[] {1, 2, 11, 21}) {
      for (double spread : new double[] {0.3, 3, 300}) {
        double[] scores = random.doubles(views, -spread, spread).toArray();
        double exact =
            0.45 * Math.log(Arrays.stream(scores).map(s -> Math.exp(s / 0.45)).sum() / views);

        float[] soft =
            SoftMaximum.of(
                Arrays.stream(scores).mapToObj(s -> new float[] {(float) s}).toList(),
                views,
                0.45f);

        assertThat((double) soft[0]).isCloseTo(exact, within(0.001));
      }
    }
  }
}
