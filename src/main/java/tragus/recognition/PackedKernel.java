package tragus.recognition;

import static tragus.recognition.PackedRows.FIELD;
import static tragus.recognition.PackedRows.PLANES;
import static tragus.recognition.PackedRows.ROWS;
import static tragus.recognition.PackedRows.THIRD;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.stream.IntStream;
import tragus.numeric.Blas;
import tragus.numeric.Blas.View;

/**
 * Scores many {@link QuantisedProbe#rough} probes by matrix products with {@link PackedRows}. A
 * multiplication of doubles costs as much as two of floats, and does the work of three.
 */
final class PackedKernel implements CompactScan.Kernel {
  private final References gallery;
  private final List<Factors> groups;

  /**
   * @param planes each with a row for each probe
   */
  private record Factors(ProbeGroup group, List<View> planes) {
    static Factors of(ProbeGroup group) {
      return new Factors(
          group, IntStream.range(0, PLANES).mapToObj(plane -> plane(group, plane)).toList());
    }

    private static View plane(ProbeGroup group, int plane) {
      double[] values = new double[group.size() * group.words()];
      for (int p = 0; p < group.size(); p++) {
        float[] probe = group.probes().get(p).values();
        for (int word = 0; word < group.stretch().words(); word++) {
          values[p * group.words() + word] =
              probe[(group.stretch().from() + word) * PLANES + plane];
        }
      }
      return View.of(MemorySegment.ofArray(values), group.size(), group.words());
    }
  }

  PackedKernel(List<QuantisedProbe> probes, References gallery, float[][] scores) {
    this.gallery = gallery;
    groups = ProbeGroup.of(probes, scores).stream().map(Factors::of).toList();
  }

  @Override
  public void score(int start, int end) {
    int most = groups.stream().mapToInt(each -> each.group.size()).max().orElse(0);
    var rows = new PackedRows(gallery);
    double[][] packed = new double[2][most * THIRD];
    float[][] sums = new float[3][most * THIRD];
    for (int first = start; first < end; first += ROWS) {
      int count = Math.min(ROWS, end - first);
      rows.read(first, count);
      for (Factors factors : groups) {
        sum(factors, rows, packed, sums);
        for (int p = 0; p < factors.group.size(); p++) {
          scaleBack(factors.group, p, sums, rows.scales(), first, count);
        }
      }
    }
  }

  @Override
  public int mostAStep() {
    return 32 * ROWS;
  }

  /** Sets the sums of each third, which have a row for each probe. */
  private static void sum(Factors factors, PackedRows rows, double[][] packed, float[][] sums) {
    int probes = factors.group.size();
    // A double has room for the sums of two planes.
    for (int plane = 0; plane < PLANES; plane++) {
      Blas.multiplyDoubles(
          factors.planes.get(plane),
          rows.plane(plane, factors.group).t(),
          plane % 2,
          View.of(MemorySegment.ofArray(packed[plane / 2]), probes, THIRD));
    }
    unpack(packed[0], packed[1], probes * THIRD, sums[0], sums[1], sums[2]);
  }

  private static void unpack(
      double[] one, double[] other, int count, float[] low, float[] middle, float[] high) {
    for (int i = 0; i < count; i++) {
      double aboveOne = Math.rint(one[i] / FIELD);
      double aboveOther = Math.rint(other[i] / FIELD);
      double top = Math.rint(aboveOne / FIELD) + Math.rint(aboveOther / FIELD);
      low[i] = (float) ((one[i] - aboveOne * FIELD) + (other[i] - aboveOther * FIELD));
      middle[i] = (float) (aboveOne + aboveOther - top * FIELD);
      high[i] = (float) top;
    }
  }

  private static void scaleBack(
      ProbeGroup group, int probe, float[][] sums, float[] rowScales, int first, int count) {
    float[] ofRow = group.scores().get(probe);
    float scale = group.probes().get(probe).scale();
    for (int third = 0; third < sums.length; third++) {
      float[] ofThird = sums[third];
      int place = (probe - third) * THIRD;
      int end = Math.min(count, (third + 1) * THIRD);
      for (int row = third * THIRD; row < end; row++) {
        ofRow[first + row] = ofThird[place + row] * rowScales[row] * scale;
      }
    }
  }
}
