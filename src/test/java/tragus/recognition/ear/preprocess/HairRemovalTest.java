package tragus.recognition.ear.preprocess;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import tragus.core.sample.Raster;

class HairRemovalTest {
  private static final double PITCH = 0.55;
  private static final int SIZE = 160;
  private static final int HAIRLINE = 70;

  /** Noisy skin with a ridge like a helix, under strands that have gaps between their locks. */
  private static Raster head(boolean hair) {
    var random = new Random(1);
    return Raster.of(
        SIZE,
        SIZE,
        (c, r) -> {
          if (hair && r < HAIRLINE) {
            return Math.sin(c / 2.5) * Math.sin(r / 3.0) > 0.1
                ? Double.NaN
                : 20 + 1.5 * Math.sin(1.3 * c + r / 9.0);
          }
          return (c > 80 && c < 92 ? 12 - Math.pow(c - 86, 2) / 12 : 0)
              + 0.2 * random.nextGaussian();
        });
  }

  private static double kept(Raster skin, int top, int bottom) {
    return Gaps.known(Raster.of(SIZE - 8, bottom - top, (c, r) -> skin.at(c + 4, top + r))).mean();
  }

  @Test
  void hairGoesAndTheSkinStaysRightUpToIt() {
    Raster skin = HairRemoval.skin(head(true), PITCH);

    assertThat(kept(skin, 0, HAIRLINE)).isLessThan(0.005);
    assertThat(kept(skin, HAIRLINE, HAIRLINE + 8)).isGreaterThan(0.9);
  }

  @Test
  void theCliffsOfABareEarAreNotHair() {
    assertThat(kept(HairRemoval.skin(head(false), PITCH), 4, SIZE - 4)).isGreaterThan(0.995);
  }
}
