package tragus.recognition;

import static jdk.incubator.vector.IntVector.broadcast;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static tragus.recognition.WidenedRows.RUN;

import java.util.Arrays;
import java.util.List;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Scores many {@link QuantisedProbe#rough} probes in 16-bit arithmetic. Each probe has two lanes of
 * a vector, against the two shorts of a {@link WidenedRows} word, so no sum runs across a vector.
 */
final class BatchKernel implements CompactScan.Kernel {
  private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Integer> WORDS = IntVector.SPECIES_PREFERRED;
  private static final int LANES = SHORTS.length();

  /** As many as fill two vectors. */
  private static final int PROBES = LANES;

  private final References gallery;
  private final List<Factors> groups;

  /**
   * @param firstRun where the group's stretch begins in a widened row
   * @param ofPlace for each place in a run, run after run, the two factors of every probe
   */
  private record Factors(ProbeGroup group, int firstRun, short[][] ofPlace) {
    static Factors of(ProbeGroup group) {
      int firstRun = 2 * (group.stretch().from() / RUN);
      int runs = 2 * Math.ceilDiv(group.stretch().to(), RUN) - firstRun;
      short[][] ofPlace = new short[RUN][runs * PROBES * 2];
      for (int p = 0; p < group.size(); p++) {
        float[] probe = group.probes().get(p).values();
        for (int i = 4 * group.stretch().from(); i < 4 * group.stretch().to(); i++) {
          int word = i / 4;
          int run = 2 * (word / RUN) + i % 2 - firstRun;
          ofPlace[word % RUN][(run * PROBES + p) * 2 + i / 2 % 2] = (short) probe[i];
        }
      }
      return new Factors(group, firstRun, ofPlace);
    }
  }

  BatchKernel(List<QuantisedProbe> probes, References gallery, float[][] scores) {
    this.gallery = gallery;
    groups = ProbeGroup.of(probes, scores, PROBES).stream().map(Factors::of).toList();
  }

  @Override
  public void score(int start, int end) {
    var rows = new WidenedRows(gallery);
    short[] parts = new short[WidenedRows.MOST * PROBES * 2];
    int[] sums = new int[WidenedRows.MOST * PROBES];
    for (int first = start; first < end; first += WidenedRows.MOST) {
      int count = Math.min(WidenedRows.MOST, end - first);
      rows.read(first, count);
      for (Factors factors : groups) {
        Arrays.fill(sums, 0);
        for (int place = 0; place < RUN; place++) {
          for (int row = 0; row < count; row += 4) {
            fourRows(rows, row, factors.firstRun * RUN + place, factors.ofPlace[place], parts);
          }
          add(parts, sums);
        }
        scaleBack(factors.group, sums, rows.scales(), first, count);
      }
    }
  }

  /**
   * Sums over one place of every run, which a rough probe keeps within 16 bits. Spelled out,
   * because a vector that passes through a method may end up on the heap.
   */
  private static void fourRows(
      WidenedRows rows, int row, int word, short[] factors, short[] parts) {
    int[] words = rows.words();
    int stride = rows.wordsARow();
    int from = row * stride + word;
    ShortVector a0 = ShortVector.zero(SHORTS), b0 = a0, c0 = a0, d0 = a0;
    ShortVector a1 = a0, b1 = a0, c1 = a0, d1 = a0;
    int runs = factors.length / (2 * LANES);
    for (int run = 0; run < runs; run++) {
      ShortVector some = ShortVector.fromArray(SHORTS, factors, run * 2 * LANES);
      ShortVector others = ShortVector.fromArray(SHORTS, factors, run * 2 * LANES + LANES);
      ShortVector a = broadcast(WORDS, words[from + run * RUN]).reinterpretAsShorts();
      a0 = a0.add(a.mul(some));
      a1 = a1.add(a.mul(others));
      ShortVector b = broadcast(WORDS, words[from + stride + run * RUN]).reinterpretAsShorts();
      b0 = b0.add(b.mul(some));
      b1 = b1.add(b.mul(others));
      ShortVector c = broadcast(WORDS, words[from + 2 * stride + run * RUN]).reinterpretAsShorts();
      c0 = c0.add(c.mul(some));
      c1 = c1.add(c.mul(others));
      ShortVector d = broadcast(WORDS, words[from + 3 * stride + run * RUN]).reinterpretAsShorts();
      d0 = d0.add(d.mul(some));
      d1 = d1.add(d.mul(others));
    }
    int at = 2 * row * LANES;
    a0.intoArray(parts, at);
    a1.intoArray(parts, at + LANES);
    b0.intoArray(parts, at + 2 * LANES);
    b1.intoArray(parts, at + 3 * LANES);
    c0.intoArray(parts, at + 4 * LANES);
    c1.intoArray(parts, at + 5 * LANES);
    d0.intoArray(parts, at + 6 * LANES);
    d1.intoArray(parts, at + 7 * LANES);
  }

  private static void add(short[] parts, int[] sums) {
    for (int i = 0; i < sums.length; i += WORDS.length()) {
      IntVector both = ShortVector.fromArray(SHORTS, parts, 2 * i).reinterpretAsInts();
      IntVector.fromArray(WORDS, sums, i)
          .add(both.lanewise(ASHR, 16))
          .add(both.lanewise(LSHL, 16).lanewise(ASHR, 16))
          .intoArray(sums, i);
    }
  }

  private static void scaleBack(
      ProbeGroup group, int[] sums, float[] rowScales, int first, int count) {
    for (int p = 0; p < group.size(); p++) {
      float[] ofRow = group.scores().get(p);
      float scale = group.probes().get(p).scale();
      for (int row = 0; row < count; row++) {
        ofRow[first + row] = sums[row * PROBES + p] * rowScales[row] * scale;
      }
    }
  }
}
