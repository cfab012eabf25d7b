package tragus.numeric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tragus.numeric.Blas.View;

class BlasTest {
  @Test
  void multipliesByATranspose() {
    View a = View.of(new float[] {1, 2, 3, 4, 5, 6}, 2, 3);
    float[] product = new float[4];
    Blas.multiplyFloats(a, a.t(), 0, View.of(product, 2, 2));
    assertThat(product).containsExactly(14, 32, 32, 77);
  }

  @Test
  void refusesAShapeThatOverrunsItsMemory() {
    View a = View.of(new float[3], 2, 2);
    assertThatThrownBy(() -> Blas.multiplyFloats(a, a, 0, View.of(new float[4], 2, 2)))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 33, 800})
  void symmetricProductsEqualThePlainOnes(int size) {
    var random = new Random(size);
    // Small whole numbers make every sum exact, in any order.
    float[] values = new float[size * 5];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) random.nextInt(-9, 10);
    }
    var tall = new Matrix(size, 5, values);
    var wide = new Matrix(5, size, values);

    assertThat(tall.gram().add(-1, tall.timesTransposed(tall)).squaredLengths()).containsOnly(0);
    assertThat(wide.scatter().add(-1, wide.transposedTimes(wide)).squaredLengths()).containsOnly(0);
  }
}
