package tragus.recognition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tragus.core.Progress;

class CompactScanTest {
  private static float[] vector(Random random, int width) {
    float[] vector = new float[width];
    for (int i = 0; i < width; i++) {
      vector[i] = (float) (random.nextGaussian() / Math.sqrt(width));
    }
    return vector;
  }

  private static References gallery(List<Template> rows) {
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
    new ProductKernel(probes, gallery(templates), multiplied).score(0, rows);

    for (int p = 0; p < 3; p++) {
      for (int row = 0; row < rows; row++) {
        assertThat(streamed[p][row])
            .isEqualTo(multiplied[p][row])
            .isEqualTo(CompactRow.dot(vectors.get(p), templates.get(row)));
      }
    }
  }

  @Property(seed = "1", tries = 40)
  void roughSumsAreTheSameInEveryKernelEvenForTheProbesOwnSigns(
      @ForAll @IntRange(min = 1, max = 63) int blocks,
      @ForAll @IntRange(min = 1, max = 900) int others) {
    int width = 32 * blocks;
    var random = new Random(width);
    List<float[]> vectors = Stream.generate(() -> vector(random, width)).limit(3).toList();
    int cut = random.nextInt(width);
    Arrays.fill(vectors.get(0), 0, cut, 0);
    Arrays.fill(vectors.get(1), cut, width, 0);
    List<Template> templates = new ArrayList<>();
    // These rows give the largest sums that there can be.
    for (float[] probe : vectors) {
      for (int sign : new int[] {1, -1}) {
        float[] signs = new float[width];
        for (int i = 0; i < width; i++) {
          signs[i] = sign * Math.signum(probe[i]);
        }
        templates.add(CompactRow.of(signs));
      }
    }
    Stream.generate(() -> CompactRow.of(vector(random, width)))
        .limit(others)
        .forEach(templates::add);
    IntStream.range(0, 3 * others).forEach(_ -> templates.add(templates.get(random.nextInt(6))));
    Collections.shuffle(templates, random);
    List<QuantisedProbe> probes = vectors.stream().map(QuantisedProbe::rough).toList();
    float[][] streamed = new float[3][templates.size()];
    float[][] multiplied = new float[3][templates.size()];
    float[][] batched = new float[3][templates.size()];

    assertThat(VectorModule.isLoaded()).isTrue();
    new RoughKernel(probes, gallery(templates), streamed).score(0, templates.size());
    new ProductKernel(probes, gallery(templates), multiplied).score(0, templates.size());
    new BatchKernel(probes, gallery(templates), batched).score(0, templates.size());

    assertThat(streamed).isDeepEqualTo(multiplied).isDeepEqualTo(batched);
  }

  @Property(seed = "1", tries = 25)
  void aBatchOfAnySizeHasTheSameRoughSumsForRowsOfAnyWidth(
      @ForAll @IntRange(min = 1, max = 1100) int width,
      @ForAll @IntRange(min = 1, max = 100) int rows,
      @ForAll @IntRange(min = 1, max = 140) int count) {
    var random = new Random(width);
    References gallery =
        gallery(Stream.generate(() -> CompactRow.of(vector(random, width))).limit(rows).toList());
    List<float[]> vectors = Stream.generate(() -> vector(random, width)).limit(count).toList();
    int cut = random.nextInt(width);
    for (int p = 0; p < count; p++) {
      Arrays.fill(vectors.get(p), p % 2 == 0 ? 0 : cut, p % 2 == 0 ? cut : width, 0);
    }
    List<QuantisedProbe> probes = vectors.stream().map(QuantisedProbe::rough).toList();
    float[][] batched = new float[count][rows];
    float[][] multiplied = new float[count][rows];

    assertThat(VectorModule.isLoaded()).isTrue();
    new BatchKernel(probes, gallery, batched).score(0, rows);
    new ProductKernel(probes, gallery, multiplied).score(0, rows);

    assertThat(batched).isDeepEqualTo(multiplied);
  }

  @ParameterizedTest
  @ValueSource(ints = {40, 512})
  void roughScoresOfALargeGalleryAreWithinAThirdOfADeviation(int width) {
    var random = new Random(4);
    List<Template> some =
        Stream.generate(() -> CompactRow.of(vector(random, width))).limit(999).toList();
    References gallery =
        gallery(IntStream.range(0, 70_001).mapToObj(row -> some.get(row % 999)).toList());
    List<float[]> probe = List.of(vector(random, width));

    float[] rough = CompactScan.roughDots(probe, gallery, Progress.NONE)[0];

    assertThat(rough)
        .containsExactly(
            CompactScan.dots(probe, gallery, Progress.NONE)[0],
            within((float) (1 / Math.sqrt(width) / 3)));
  }

  @Test
  void aBatchGivesEachProbeTheRoughScoresThatItGetsAlone() {
    var random = new Random(5);
    List<Template> some =
        Stream.generate(() -> CompactRow.of(vector(random, 70))).limit(999).toList();
    References gallery =
        gallery(IntStream.range(0, 70_001).mapToObj(row -> some.get(row % 999)).toList());
    List<float[]> probes = Stream.generate(() -> vector(random, 70)).limit(17).toList();

    float[][] together = CompactScan.roughDots(probes, gallery, Progress.NONE);

    for (int p = 0; p < probes.size(); p++) {
      assertThat(together[p])
          .isEqualTo(CompactScan.roughDots(List.of(probes.get(p)), gallery, Progress.NONE)[0]);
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
