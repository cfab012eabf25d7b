package tragus.recognition;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;
import static tragus.recognition.CompactScanTest.gallery;
import static tragus.recognition.CompactScanTest.vector;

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
import tragus.core.Progress;

class RoughScanTest {
  private static List<float[]> vectors(Random random, int width, int count) {
    return Stream.generate(() -> vector(random, width)).limit(count).toList();
  }

  private static References repeating(List<float[]> some, int rows) {
    List<Template> templates = some.stream().map(CompactRow::of).toList();
    return gallery(
        IntStream.range(0, rows).mapToObj(row -> templates.get(row % some.size())).toList());
  }

  private static float plainDot(QuantisedProbe probe, References gallery, int row) {
    byte[] values = gallery.template(row).bytes().toArray(JAVA_BYTE);
    int sum = 0;
    for (int i = 0; i < probe.values().length; i++) {
      sum += ((int) probe.values()[i]) * (Math.floorDiv(values[i], 16) * 16 + 8);
    }
    return sum * CompactRow.scale(gallery, row) * probe.scale();
  }

  @Property(seed = "1", tries = 40)
  void bothKernelsEqualThePlainLoopEvenForTheProbesOwnSigns(
      @ForAll @IntRange(min = 1, max = 1024) int width,
      @ForAll @IntRange(min = 0, max = 9) int beyond,
      @ForAll @IntRange(min = 0, max = 700) int others,
      @ForAll @IntRange(min = 1, max = 14) int count) {
    var random = new Random(width);
    List<float[]> vectors = vectors(random, width, count);
    int cut = random.nextInt(width);
    List<float[]> rows = new ArrayList<>(vectors(random, width + beyond, others));
    for (int p = 0; p < count; p++) {
      float[] probe = vectors.get(p);
      Arrays.fill(probe, p % 3 == 0 ? 0 : cut, p % 3 == 0 ? cut : width, 0);
      // These rows give the largest sums that there can be.
      for (int sign : new int[] {1, -1}) {
        float[] signs = new float[width + beyond];
        IntStream.range(0, width).forEach(i -> signs[i] = sign * Math.signum(probe[i]));
        rows.add(signs);
      }
    }
    Collections.shuffle(rows, random);
    References gallery = repeating(rows, rows.size());
    List<QuantisedProbe> probes = vectors.stream().map(QuantisedProbe::rough).toList();
    float[][] fromCopy = new float[count][rows.size()];
    float[][] multiplied = new float[count][rows.size()];

    assertThat(VectorModule.isLoaded()).isTrue();
    new CoarseKernel(probes, CoarseRows.of(gallery, CompactRow.words(width)), fromCopy)
        .score(0, rows.size());
    new ProductKernel(probes, gallery, CoarseRows.STEP, multiplied).score(0, rows.size());

    for (int p = 0; p < count; p++) {
      for (int row = 0; row < rows.size(); row++) {
        float plain = plainDot(probes.get(p), gallery, row);
        assertThat(fromCopy[p][row] - plain).isZero();
        assertThat(multiplied[p][row] - plain).isZero();
      }
    }
  }

  @Test
  void aProbeScoresTheSameInTheFirstScanInALaterOneAndInABatch() {
    var random = new Random(5);
    var scan = new RoughScan(repeating(vectors(random, 70, 999), 70_001), 70);
    List<float[]> probes = vectors(random, 70, 6);

    float[][] first = scan.dots(probes, Progress.NONE);

    assertThat(scan.dots(probes, Progress.NONE)).isDeepEqualTo(first);
    assertThat(scan.dots(probes.subList(0, 1), Progress.NONE)[0]).isEqualTo(first[0]);
  }

  @Test
  void itBlursAScoreByLessThanASixthOfADeviation() {
    var random = new Random(4);
    References gallery = repeating(vectors(random, 1024, 2000), 2000);
    List<float[]> probe = vectors(random, 1024, 1);
    float[] exact = CompactScan.dots(probe, gallery, Progress.NONE)[0];

    float[] rough = new RoughScan(gallery, 1024).dots(probe, Progress.NONE)[0];

    double blur = IntStream.range(0, 2000).mapToDouble(i -> Math.pow(rough[i] - exact[i], 2)).sum();
    double spread = IntStream.range(0, 2000).mapToDouble(i -> Math.pow(exact[i], 2)).sum();
    assertThat(Math.sqrt(blur / spread)).isLessThan(1.0 / 6);
  }
}
