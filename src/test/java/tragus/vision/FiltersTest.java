package tragus.vision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import tragus.core.sample.Raster;

class FiltersTest {
  @Test
  void aGaussianSpreadsAPointAsItsFormulaSays() {
    Raster point = Raster.of(31, 31, (c, r) -> c == 15 && r == 15 ? 1 : 0);
    assertThat(Filters.gaussian(point, 2).at(15, 15))
        .isCloseTo((float) (1 / (8 * Math.PI)), within(1e-4f));
  }
}
