package tragus.recognition;

import static java.lang.Long.MAX_VALUE;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static jdk.incubator.vector.ShortVector.fromMemorySegment;
import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.XOR;
import static tragus.recognition.PairFactors.BLOCK;
import static tragus.recognition.PairFactors.SIGN;
import static tragus.recognition.QuantisedProbe.ROUGH_LANES;

import java.lang.foreign.MemorySegment;
import java.util.List;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Scores a few {@link QuantisedProbe#rough} probes in 16-bit arithmetic, which even an old
 * processor does as fast as memory delivers the rows. It reads two parts of the gallery side by
 * side.
 */
final class RoughKernel implements CompactScan.Kernel {
  private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_256;

  private final References gallery;
  private final List<PairFactors> probes;
  private final float[][] scores;

  RoughKernel(List<QuantisedProbe> probes, References gallery, float[][] scores) {
    this.gallery = gallery;
    this.probes = probes.stream().map(PairFactors::of).toList();
    this.scores = scores;
  }

  @Override
  public void score(int first, int end) {
    int half = Math.ceilDiv(end - first, 2);
    for (int row = first; row < first + half; row++) {
      for (int p = 0; p < scores.length; p++) {
        // Where the rows do not divide by two, the last is scored twice.
        twoRows(probes.get(p), scores[p], row, Math.min(row + half, end - 1));
      }
    }
  }

  /**
   * Spelled out, because a vector that passes through a method may end up on the heap, and because
   * a core fetches ahead best where each instruction keeps to one part of the gallery.
   */
  private void twoRows(PairFactors probe, float[] ofRow, int a, int b) {
    MemorySegment rows = gallery.rows();
    long fromA = (long) a * gallery.rowBytes() + probe.from();
    long fromB = (long) b * gallery.rowBytes() + probe.from();
    short[] factors = probe.ofBlocks();
    ShortVector ofA = ShortVector.fromArray(SHORTS, probe.start(), 0);
    ShortVector ofB = ofA;
    for (int i = 0; i < factors.length; i += BLOCK) {
      ShortVector whole = ShortVector.fromArray(SHORTS, factors, i);
      ShortVector high = ShortVector.fromArray(SHORTS, factors, i + ROUGH_LANES);
      // The mask keeps the bounds check in the loop. Lifting it out costs more, for so few turns.
      ShortVector inA = fromMemorySegment(SHORTS, rows, (fromA + i) & MAX_VALUE, LITTLE_ENDIAN);
      ShortVector inB = fromMemorySegment(SHORTS, rows, (fromB + i) & MAX_VALUE, LITTLE_ENDIAN);
      ofA = ofA.add(inA.lanewise(XOR, SIGN).mul(whole).add(inA.lanewise(ASHR, 8).mul(high)));
      ofB = ofB.add(inB.lanewise(XOR, SIGN).mul(whole).add(inB.lanewise(ASHR, 8).mul(high)));
    }
    // The lanes' total may not fit 16 bits.
    IntVector wideA = ofA.reinterpretAsInts();
    IntVector wideB = ofB.reinterpretAsInts();
    wideA = wideA.lanewise(ASHR, 16).add(wideA.lanewise(LSHL, 16).lanewise(ASHR, 16));
    wideB = wideB.lanewise(ASHR, 16).add(wideB.lanewise(LSHL, 16).lanewise(ASHR, 16));
    ofRow[a] = wideA.reduceLanes(ADD) * CompactRow.scale(gallery, a) * probe.scale();
    ofRow[b] = wideB.reduceLanes(ADD) * CompactRow.scale(gallery, b) * probe.scale();
  }
}
