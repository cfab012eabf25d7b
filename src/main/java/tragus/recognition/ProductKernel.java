package tragus.recognition;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tragus.numeric.Blas;
import tragus.numeric.Blas.View;
import tragus.recognition.QuantisedProbe.Stretch;
import tragus.vision.ByteWidening;

/**
 * Scores many probes by matrix products. A block of rows is widened to floats where it stays in
 * cache, so memory is still read once, at a byte a value.
 */
final class ProductKernel implements CompactScan.Kernel {
  private static final int ROWS_A_BLOCK = 256;

  private final References gallery;
  private final List<Group> groups;

  /**
   * The probes that concern one stretch of a row.
   *
   * @param values a row for each probe
   */
  private record Group(
      Stretch stretch, View values, List<QuantisedProbe> probes, List<float[]> scores) {
    static Group of(List<QuantisedProbe> probes, List<float[]> scores) {
      Stretch stretch = probes.getFirst().stretch();
      // One word of zeros more, which a row always has room for. At round widths OpenBLAS
      // prefetches from a page that it never touches, and that can take three times as long.
      int width = (stretch.words() + 1) * Integer.BYTES;
      float[] values = new float[probes.size() * width];
      for (int p = 0; p < probes.size(); p++) {
        System.arraycopy(
            probes.get(p).values(),
            stretch.from() * Integer.BYTES,
            values,
            p * width,
            width - Integer.BYTES);
      }
      return new Group(stretch, View.of(values, probes.size(), width), probes, scores);
    }

    /** Takes one probe's column out of the sums, which have a row for each of the block's. */
    void scaleBack(int probe, float[] sums, float[] rowScales, int first, int count) {
      float[] ofRow = scores.get(probe);
      float scale = probes.get(probe).scale();
      int columns = probes.size();
      for (int row = 0; row < count; row++) {
        ofRow[first + row] = sums[row * columns + probe] * rowScales[row] * scale;
      }
    }
  }

  ProductKernel(List<QuantisedProbe> probes, References gallery, float[][] scores) {
    this.gallery = gallery;
    groups =
        IntStream.range(0, probes.size())
            .boxed()
            .collect(Collectors.groupingBy(p -> probes.get(p).stretch().ends()))
            .values()
            .stream()
            .map(
                some ->
                    Group.of(
                        some.stream().map(probes::get).toList(),
                        some.stream().map(p -> scores[p]).toList()))
            .toList();
  }

  @Override
  public void score(int start, int end) {
    int stride = gallery.rowBytes();
    int most = Math.min(ROWS_A_BLOCK, end - start);
    float[] rowScales = new float[most];
    float[] sums = new float[most * groups.stream().mapToInt(group -> group.probes.size()).sum()];
    try (var widening = new ByteWidening(most * stride)) {
      for (int first = start; first < end; first += most) {
        int count = Math.min(most, end - first);
        MemorySegment block = gallery.rows().asSlice((long) first * stride, (long) count * stride);
        MemorySegment widened = widening.of(block);
        for (int row = 0; row < count; row++) {
          // CompactRow.scale would have var handles compiled, which a short command notices.
          long last = (row + 1L) * stride - Float.BYTES;
          MemorySegment.copy(block, JAVA_FLOAT_UNALIGNED, last, rowScales, row, 1);
        }
        for (Group group : groups) {
          MemorySegment values =
              widened.asSlice((long) group.stretch.from() * Integer.BYTES * Float.BYTES);
          Blas.multiplyFloats(
              new View(values, count, group.values.columns(), stride, false),
              group.values.t(),
              0,
              View.of(sums, count, group.probes.size()));
          for (int p = 0; p < group.probes.size(); p++) {
            group.scaleBack(p, sums, rowScales, first, count);
          }
        }
      }
    }
  }
}
