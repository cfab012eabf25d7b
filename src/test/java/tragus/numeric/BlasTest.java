package tragus.numeric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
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
    View a = View.of(new double[3], 2, 2);
    assertThatThrownBy(() -> Blas.multiplyDoubles(a, a, 0, View.of(new double[4], 2, 2)))
        .isInstanceOf(IllegalArgumentException.class);
  }
}
