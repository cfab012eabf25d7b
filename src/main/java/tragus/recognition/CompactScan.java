package tragus.recognition;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.numeric.Blas;
import tragus.numeric.Blas.View;

/** The exhaustive scan: every probe's dot product with every {@link CompactRow} of a gallery. */
public final class CompactScan {
  private static final int ROWS_A_STEP = 16_384;
  private static final int ROWS_A_BLOCK = 256;

  /** From this many probes on, widening the rows to floats for a matrix product pays. */
  private static final int MANY = 8;

  private final List<QuantisedProbe> probes;
  private final References gallery;
  private final float[][] scores;

  private CompactScan(List<float[]> vectors, References gallery) {
    probes = vectors.stream().map(QuantisedProbe::of).toList();
    this.gallery = gallery;
    scores = Parallel.map(vectors, _ -> new float[gallery.count()]).toArray(float[][]::new);
  }

  /** For each probe, its score against each row. */
  public static float[][] dots(List<float[]> probes, References gallery, Progress progress) {
    var scan = new CompactScan(probes, gallery);
    Parallel.forEach(
        Math.ceilDiv(gallery.count(), ROWS_A_STEP),
        "Comparing",
        progress,
        step -> {
          int first = step * ROWS_A_STEP;
          int end = Math.min(gallery.count(), first + ROWS_A_STEP);
          if (probes.size() < MANY) {
            scan.rowByRow(first, end);
          } else {
            scan.blockByBlock(first, end);
          }
        });
    return scan.scores;
  }

  /** All probes meet a block while it is in cache, so memory is read once. */
  private void rowByRow(int start, int end) {
    for (int first = start; first < end; first += ROWS_A_BLOCK) {
      for (int p = 0; p < probes.size(); p++) {
        score(probes.get(p), first, Math.min(end, first + ROWS_A_BLOCK), scores[p]);
      }
    }
  }

  private void score(QuantisedProbe probe, int first, int end, float[] ofRow) {
    for (int row = first; row < end; row++) {
      MemorySegment bytes = rows(row, 1);
      ofRow[row] = probe.dot(bytes) * CompactRow.scale(bytes) * probe.scale();
    }
  }

  /** A block is widened where it stays in cache, so memory is still read at a byte a value. */
  private void blockByBlock(int start, int end) {
    int stride = gallery.rowBytes() / Integer.BYTES;
    List<View> lanes = IntStream.range(0, Integer.BYTES).mapToObj(this::laneOfProbes).toList();
    float[] widened = new float[ROWS_A_BLOCK * stride];
    float[] sums = new float[probes.size() * ROWS_A_BLOCK];
    float[] rowScales = new float[ROWS_A_BLOCK];
    for (int first = start; first < end; first += ROWS_A_BLOCK) {
      int count = Math.min(ROWS_A_BLOCK, end - first);
      var block = new View(MemorySegment.ofArray(widened), count, stride - 1, stride, false);
      for (int lane = 0; lane < lanes.size(); lane++) {
        widen(rows(first, count), lane, widened);
        Blas.multiplyFloats(
            lanes.get(lane), block.t(), lane == 0 ? 0 : 1, View.of(sums, probes.size(), count));
      }
      for (int row = 0; row < count; row++) {
        rowScales[row] = CompactRow.scale(rows(first + row, 1));
      }
      for (int p = 0; p < probes.size(); p++) {
        float probeScale = probes.get(p).scale();
        float[] ofProbe = scores[p];
        for (int row = 0; row < count; row++) {
          ofProbe[first + row] = sums[p * count + row] * rowScales[row] * probeScale;
        }
      }
    }
  }

  private View laneOfProbes(int lane) {
    int words = probes.getFirst().lanes()[lane].length;
    float[] values = new float[probes.size() * words];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) probes.get(i / words).lanes()[lane][i % words];
    }
    return View.of(values, probes.size(), words);
  }

  private static void widen(MemorySegment rows, int lane, float[] widened) {
    int words = (int) (rows.byteSize() / Integer.BYTES);
    int shift = 24 - Byte.SIZE * lane;
    for (int i = 0; i < words; i++) {
      widened[i] = (float) (rows.getAtIndex(JAVA_INT_UNALIGNED, i) << shift >> 24);
    }
  }

  private MemorySegment rows(int first, int count) {
    return gallery
        .rows()
        .asSlice((long) first * gallery.rowBytes(), (long) count * gallery.rowBytes());
  }
}
