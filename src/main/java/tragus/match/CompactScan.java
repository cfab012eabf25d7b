package tragus.match;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.List;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.numeric.Blas;
import tragus.numeric.Blas.View;

/** The exhaustive scan: every probe's dot product with every {@link CompactRow} of a gallery. */
public final class CompactScan {
  private static final int ROWS_A_STEP = 16_384;

  private final References gallery;
  private final int width;
  private final float[] probes;
  private final float[] probeScales;
  private final float[][] scores;

  private CompactScan(List<float[]> vectors, References gallery) {
    this.gallery = gallery;
    width = gallery.rowBytes() - Float.BYTES;
    probes = new float[vectors.size() * width];
    probeScales = new float[vectors.size()];
    for (int p = 0; p < vectors.size(); p++) {
      WholeProbe whole = WholeProbe.of(vectors.get(p));
      System.arraycopy(whole.values(), 0, probes, p * width, width);
      probeScales[p] = whole.scale();
    }
    scores = new float[vectors.size()][gallery.count()];
  }

  /** For each probe, its score against each row. */
  public static float[][] dots(List<float[]> probes, References gallery, Progress progress) {
    var scan = new CompactScan(probes, gallery);
    if (!probes.isEmpty()) {
      Parallel.forEach(
          Math.ceilDiv(gallery.count(), ROWS_A_STEP), "Comparing", progress, scan::step);
    }
    return scan.scores;
  }

  private void step(int step) {
    int count = probeScales.length;
    // A block is widened to floats where it stays in cache, so memory is read at a byte a value.
    int block = count == 1 ? 8 : 128;
    float[] widened = new float[block * gallery.rowBytes()];
    float[] sums = new float[count * block];
    float[] rowScales = new float[block];
    int end = Math.min(gallery.count(), (step + 1) * ROWS_A_STEP);
    for (int first = step * ROWS_A_STEP; first < end; first += block) {
      int rows = Math.min(block, end - first);
      widen(first, rows, widened, rowScales);
      View matrix =
          new View(MemorySegment.ofArray(widened), rows, width, gallery.rowBytes(), false);
      Blas.multiplyFloats(View.of(probes, count, width), matrix.t(), 0, View.of(sums, count, rows));
      for (int p = 0; p < count; p++) {
        for (int row = 0; row < rows; row++) {
          scores[p][first + row] = sums[p * rows + row] * rowScales[row] * probeScales[p];
        }
      }
    }
  }

  private void widen(int first, int rows, float[] widened, float[] rowScales) {
    int rowBytes = gallery.rowBytes();
    int length = rows * rowBytes;
    MemorySegment bytes = gallery.rows().asSlice((long) first * rowBytes, length);
    for (int i = 0; i < length; i++) {
      widened[i] = bytes.get(JAVA_BYTE, i);
    }
    for (int row = 0; row < rows; row++) {
      rowScales[row] = bytes.get(JAVA_FLOAT_UNALIGNED, (long) row * rowBytes + width);
    }
  }
}
