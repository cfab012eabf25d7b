package tragus.recognition;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tragus.numeric.Blas;
import tragus.numeric.Blas.View;
import tragus.recognition.QuantisedProbe.Stretch;

/**
 * Scores many probes by matrix products. A block of rows is widened to floats where it stays in
 * cache, so memory is still read once, at a byte a value.
 */
final class ProductKernel implements CompactScan.Kernel {
  private static final int ROWS_A_BLOCK = 512;

  private final References gallery;
  private final List<Group> groups;

  /**
   * The probes that concern one stretch of a row.
   *
   * @param lanes for each byte of a word, a row for each probe
   */
  private record Group(
      Stretch stretch, List<View> lanes, List<QuantisedProbe> probes, List<float[]> scores) {
    static Group of(List<QuantisedProbe> probes, List<float[]> scores) {
      Stretch stretch = probes.getFirst().stretch();
      List<View> lanes = new ArrayList<>();
      for (int lane = 0; lane < Integer.BYTES; lane++) {
        float[] values = new float[probes.size() * stretch.words()];
        for (int p = 0; p < probes.size(); p++) {
          float[] ofProbe = probes.get(p).values();
          for (int word = 0; word < stretch.words(); word++) {
            values[p * stretch.words() + word] =
                ofProbe[(stretch.from() + word) * Integer.BYTES + lane];
          }
        }
        lanes.add(View.of(values, probes.size(), stretch.words()));
      }
      return new Group(stretch, lanes, probes, scores);
    }
  }

  ProductKernel(List<QuantisedProbe> probes, References gallery, float[][] scores) {
    this.gallery = gallery;
    groups =
        IntStream.range(0, probes.size())
            .boxed()
            .collect(Collectors.groupingBy(p -> probes.get(p).stretch()))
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
    int stride = gallery.rowBytes() / Integer.BYTES;
    int most = Math.min(ROWS_A_BLOCK, end - start);
    int[] words = new int[most * stride];
    float[] widened = new float[most * stride];
    float[] rowScales = new float[most];
    List<float[]> sums =
        groups.stream().map(group -> new float[group.probes.size() * most]).toList();
    for (int first = start; first < end; first += most) {
      int count = Math.min(most, end - first);
      // Loops over arrays are quick even before they are fully compiled, and those over segments
      // are not.
      MemorySegment.copy(
          gallery.rows(),
          JAVA_INT_UNALIGNED,
          (long) first * gallery.rowBytes(),
          words,
          0,
          count * stride);
      for (int lane = 0; lane < Integer.BYTES; lane++) {
        widen(words, count * stride, lane, widened);
        for (int g = 0; g < groups.size(); g++) {
          Group group = groups.get(g);
          MemorySegment values =
              MemorySegment.ofArray(widened).asSlice((long) group.stretch.from() * Float.BYTES);
          Blas.multiplyFloats(
              group.lanes.get(lane),
              new View(values, count, group.stretch.words(), stride, false).t(),
              lane == 0 ? 0 : 1,
              View.of(sums.get(g), group.probes.size(), count));
        }
      }
      for (int row = 0; row < count; row++) {
        rowScales[row] = Float.intBitsToFloat(words[(row + 1) * stride - 1]);
      }
      for (int g = 0; g < groups.size(); g++) {
        Group group = groups.get(g);
        for (int p = 0; p < group.probes.size(); p++) {
          scaleBack(
              sums.get(g),
              p * count,
              count,
              rowScales,
              group.probes.get(p).scale(),
              group.scores.get(p),
              first);
        }
      }
    }
  }

  /** The compiler vectorises shifts of whole words, but not loads that widen single bytes. */
  private static void widen(int[] words, int count, int lane, float[] widened) {
    int shift = 24 - Byte.SIZE * lane;
    for (int i = 0; i < count; i++) {
      widened[i] = (float) (words[i] << shift >> 24);
    }
  }

  private static void scaleBack(
      float[] sums,
      int from,
      int count,
      float[] rowScales,
      float probeScale,
      float[] scores,
      int first) {
    System.arraycopy(sums, from, sums, 0, count);
    for (int row = 0; row < count; row++) {
      sums[row] = sums[row] * rowScales[row] * probeScale;
    }
    System.arraycopy(sums, 0, scores, first, count);
  }
}
