package tragus.recognition.face.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tragus.core.sample.Raster;
import tragus.vision.Filters;

/** The fast descriptors against their definitions, written pixel by pixel. */
class DescriptorsTest {
  private static final Raster TEXTURE = texture();

  @ParameterizedTest
  @ValueSource(ints = {0, 10, 71, 143, 153})
  void mlbpCountsTheUniformPatternsOfAPatch(int patch) {
    float[] expected = new float[Mlbp.LENGTH];
    for (int scale = 0; scale < 4; scale++) {
      for (int i = 0; i < 32 * 32; i++) {
        int x = Patches.GRID.leftOf(patch) + i % 32;
        int y = Patches.GRID.topOf(patch) + i / 32;
        expected[scale * 59 + bin(code(x, y, 2 * scale + 1))]++;
      }
    }
    float[] counts = part(Mlbp.of(TEXTURE), patch, Mlbp.LENGTH);

    // A neighbour within rounding of its centre may fall either way: a few of 4,096.
    double moved =
        IntStream.range(0, counts.length)
            .mapToDouble(i -> Math.abs(4096 * counts[i] - expected[i]))
            .sum();
    assertThat(moved).isLessThanOrEqualTo(16);
  }

  @ParameterizedTest
  @ValueSource(ints = {12, 71, 141})
  void siftSharesEachGradientAmongCellsAndDirections(int patch) {
    double[] votes = new double[Sift.LENGTH];
    for (int value = 0; value < votes.length; value++) {
      double centreX = patch % 11 * 16 + value / 8 % 4 * 8 + 7.5;
      double centreY = patch / 11 * 16 + value / 32 * 8 + 7.5;
      for (int y = (int) centreY - 7; y < centreY + 8; y++) {
        for (int x = (int) centreX - 7; x < centreX + 8; x++) {
          double dx = TEXTURE.at(x + 1, y) - TEXTURE.at(x - 1, y);
          double dy = TEXTURE.at(x, y + 1) - TEXTURE.at(x, y - 1);
          double binsAway = Math.IEEEremainder(Math.atan2(dy, dx) * 4 / Math.PI - value % 8, 8);
          votes[value] +=
              Math.hypot(dx, dy)
                  * tent(binsAway)
                  * tent((x - centreX) / 8)
                  * tent((y - centreY) / 8);
        }
      }
    }
    double length = Math.sqrt(Arrays.stream(votes).map(v -> v * v).sum());
    double[] clipped = Arrays.stream(votes).map(v -> Math.min(v / length, 0.2)).toArray();
    double sum = Arrays.stream(clipped).sum();

    float[] actual = part(Sift.of(TEXTURE), patch, Sift.LENGTH);
    for (int i = 0; i < actual.length; i++) {
      assertThat((double) actual[i]).isCloseTo(clipped[i] / sum, within(2e-5));
    }
  }

  @Test
  void blankPaperHasOnePatternAndNoDirection() {
    Raster blank = Raster.of(200, 250, (_, _) -> 0.93);

    assertThat(Sift.of(blank)).containsOnly(0);
    assertThat(Mlbp.of(blank)).containsOnly(0, 0.25f);
  }

  private static int code(int x, int y, int radius) {
    int code = 0;
    for (int k = 0; k < 8; k++) {
      double angle = k * Math.PI / 4;
      float neighbour = TEXTURE.between(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
      code |= neighbour < TEXTURE.at(x, y) ? 1 << k : 0;
    }
    return code;
  }

  private static int bin(int code) {
    return uniform(code)
        ? (int) IntStream.range(0, code).filter(DescriptorsTest::uniform).count()
        : 58;
  }

  private static boolean uniform(int code) {
    return IntStream.range(0, 8).filter(k -> (code >> k & 1) != (code >> ((k + 1) % 8) & 1)).count()
        <= 2;
  }

  private static double tent(double distance) {
    return Math.max(0, 1 - Math.abs(distance));
  }

  private static float[] part(float[] all, int patch, int length) {
    return Arrays.copyOfRange(all, patch * length, (patch + 1) * length);
  }

  private static Raster texture() {
    var random = new Random(3);
    return Filters.gaussian(Raster.of(200, 250, (_, _) -> random.nextDouble()), 1.5);
  }
}
