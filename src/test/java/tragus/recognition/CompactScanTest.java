package tragus.recognition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import tragus.core.Progress;

class CompactScanTest {
  static float[] vector(Random random, int width) {
    float[] vector = new float[width];
    for (int i = 0; i < width; i++) {
      vector[i] = (float) (random.nextGaussian() / Math.sqrt(width));
    }
    return vector;
  }

  static References gallery(List<Template> rows) {
    return References.of(rows, IntStream.range(0, rows.size()).toArray(), rows.size());
  }

  @Property(seed = "1", tries = 25)
  void theScanEqualsThePlainLoopBitForBit(
      @ForAll @IntRange(min = 1, max = 2044) int width,
      @ForAll @IntRange(min = 1, max = 300) int rows,
      @ForAll @IntRange(min = 1, max = 16) int count) {
    var random = new Random(width);
    List<Template> templates =
        Stream.generate(() -> CompactRow.of(vector(random, width))).limit(rows).toList();
    List<float[]> probes = Stream.generate(() -> vector(random, width)).limit(count).toList();

    float[][] scores = CompactScan.dots(probes, gallery(templates), Progress.NONE);

    for (int p = 0; p < count; p++) {
      for (int row = 0; row < rows; row++) {
        assertThat(scores[p][row]).isEqualTo(CompactRow.dot(probes.get(p), templates.get(row)));
      }
    }
  }

  @Property(seed = "1", tries = 25)
  void bothKernelsEqualThePlainLoopOnAnyStretchOfARow(
      @ForAll @IntRange(min = 1, max = 1100) int width,
      @ForAll @IntRange(min = 1, max = 13) int rows) {
    var random = new Random(width);
    List<Template> templates =
        Stream.generate(() -> CompactRow.of(vector(random, width))).limit(rows).toList();
    List<float[]> vectors = Stream.generate(() -> vector(random, width)).limit(3).toList();
    int cut = random.nextInt(width);
    Arrays.fill(vectors.get(0), 0, cut, 0);
    Arrays.fill(vectors.get(1), cut, width, 0);
    List<QuantisedProbe> probes = vectors.stream().map(QuantisedProbe::of).toList();
    float[][] streamed = new float[3][rows];
    float[][] multiplied = new float[3][rows];

    assertThat(VectorModule.isLoaded()).isTrue();
    new StreamKernel(probes, gallery(templates), streamed).score(0, rows);
    new ProductKernel(probes, gallery(templates), 1, multiplied).score(0, rows);

    for (int p = 0; p < 3; p++) {
      for (int row = 0; row < rows; row++) {
        assertThat(streamed[p][row])
            .isEqualTo(multiplied[p][row])
            .isEqualTo(CompactRow.dot(vectors.get(p), templates.get(row)));
      }
    }
  }

  @Test
  void aGalleryOfSeveralStepsIsScannedToItsLastRow() {
    var random = new Random(2);
    List<Template> templates =
        Stream.generate(() -> CompactRow.of(vector(random, 8))).limit(70_001).toList();
    float[] probe = vector(random, 8);

    float[] scores = CompactScan.dots(List.of(probe), gallery(templates), Progress.NONE)[0];

    assertThat(IntStream.range(0, scores.length))
        .allMatch(row -> scores[row] == CompactRow.dot(probe, templates.get(row)));
  }

  @Test
  void roundingCostsACosineLessThanTwoThousandths() {
    var random = new Random(3);
    for (int pair = 0; pair < 100; pair++) {
      float[] a = vector(random, 512);
      float[] b = vector(random, 512);
      double exact = IntStream.range(0, 512).mapToDouble(i -> a[i] * b[i]).sum();
      assertThat((double) CompactRow.dot(a, CompactRow.of(b))).isCloseTo(exact, within(0.002));
    }
  }
}
