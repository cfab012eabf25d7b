package tragus.numeric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class LapackTest {
  @Test
  void theLeadingVectorsAreThoseOfTheWholeDecompositionButForTheirSigns() {
    var random = new Random(1);
    Matrix samples = Matrix.zeros(90, 40);
    for (int i = 0; i < samples.values().length; i++) {
      samples.values()[i] = (float) random.nextGaussian() * (1 + i % 40);
    }

    Matrix leading = Lapack.leadingVectors(samples.scatter(), 6);

    Matrix all = Lapack.eigen(samples.scatter()).vectors();
    assertThat(leading.rows()).isEqualTo(6);
    for (int i = 0; i < 6; i++) {
      assertThat(Math.abs(Floats.dot(leading.row(i), all.row(i)))).isCloseTo(1, within(1e-3));
    }
  }
}
