package tragus.recognition;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.List;
import tragus.numeric.Blas;
import tragus.numeric.Blas.View;
import tragus.vision.ByteWidening;

/**
 * Scores many probes by matrix products. A block of rows is widened to floats where it stays in
 * cache, so memory is still read once, at a byte a value.
 */
final class ProductKernel implements CompactScan.Kernel {
  private static final int ROWS_A_BLOCK = 256;

  private final References gallery;
  private final int step;
  private final List<Factors> groups;

  /**
   * @param values a row for each probe
   */
  private record Factors(ProbeGroup group, View values) {
    static Factors of(ProbeGroup group) {
      // One word more, of zeros, which a row always has room for. At round widths OpenBLAS
      // prefetches from a page that it never touches, and that can take three times as long.
      int width = (group.stretch().words() + 1) * Integer.BYTES;
      float[] values = new float[group.size() * width];
      for (int p = 0; p < group.size(); p++) {
        System.arraycopy(
            group.probes().get(p).values(),
            group.stretch().from() * Integer.BYTES,
            values,
            p * width,
            width - Integer.BYTES);
      }
      return new Factors(group, View.of(values, group.size(), width));
    }

    /** Takes one probe's column out of the sums, which have a row for each of the block's. */
    void scaleBack(int probe, float[] sums, float[] rowScales, int first, int count) {
      float[] ofRow = group.scores().get(probe);
      float scale = group.probes().get(probe).scale();
      int columns = group.size();
      for (int row = 0; row < count; row++) {
        ofRow[first + row] = sums[row * columns + probe] * rowScales[row] * scale;
      }
    }
  }

  /**
   * @param step that of the rows' values: 1 for them as they are, or that of {@link CoarseRows}
   */
  ProductKernel(List<QuantisedProbe> probes, References gallery, int step, float[][] scores) {
    this.step = step;
    this.gallery = gallery;
    groups = ProbeGroup.of(probes, scores, probes.size()).stream().map(Factors::of).toList();
  }

  @Override
  public void score(int start, int end) {
    int stride = gallery.rowBytes();
    int most = Math.min(ROWS_A_BLOCK, end - start);
    float[] rowScales = new float[most];
    float[] sums = new float[most * groups.stream().mapToInt(each -> each.group.size()).sum()];
    try (var widening = new ByteWidening(most * stride, step)) {
      for (int first = start; first < end; first += most) {
        int count = Math.min(most, end - first);
        MemorySegment block = gallery.rows().asSlice((long) first * stride, (long) count * stride);
        MemorySegment widened = widening.of(block);
        for (int row = 0; row < count; row++) {
          // CompactRow.scale would have var handles compiled, which a short command notices.
          long last = (row + 1L) * stride - Float.BYTES;
          MemorySegment.copy(block, JAVA_FLOAT_UNALIGNED, last, rowScales, row, 1);
        }
        for (Factors factors : groups) {
          ProbeGroup group = factors.group;
          MemorySegment values =
              widened.asSlice((long) group.stretch().from() * Integer.BYTES * Float.BYTES);
          Blas.multiplyFloats(
              new View(values, count, factors.values.columns(), stride, false),
              factors.values.t(),
              0,
              View.of(sums, count, group.size()));
          for (int p = 0; p < group.size(); p++) {
            factors.scaleBack(p, sums, rowScales, first, count);
          }
        }
      }
    }
  }
}
