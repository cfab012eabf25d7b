package tragus.recognition;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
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
 * processor does as fast as memory delivers the rows.
 */
final class RoughKernel implements CompactScan.Kernel {
  private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_256;

  /** A core fetches ahead along each of several parts of the gallery. */
  private static final int STREAMS = 4;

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
    int share = Math.ceilDiv(end - first, STREAMS);
    for (int row = first; row < first + share; row++) {
      for (int p = 0; p < scores.length; p++) {
        PairFactors probe = probes.get(p);
        for (int stream = row; stream < end; stream += share) {
          scores[p][stream] = dot(probe, stream);
        }
      }
    }
  }

  @Override
  public int mostAStep() {
    return 4096;
  }

  private float dot(PairFactors probe, int row) {
    MemorySegment rows = gallery.rows();
    long from = (long) row * gallery.rowBytes() + probe.from();
    short[] factors = probe.ofBlocks();
    ShortVector sums = ShortVector.fromArray(SHORTS, probe.start(), 0);
    for (int i = 0; i < factors.length; i += BLOCK) {
      // The mask keeps the bounds check in the loop. Lifting it out costs more, for so few turns.
      long at = (from + i) & Long.MAX_VALUE;
      ShortVector pairs = ShortVector.fromMemorySegment(SHORTS, rows, at, LITTLE_ENDIAN);
      ShortVector whole = pairs.lanewise(XOR, SIGN).mul(ShortVector.fromArray(SHORTS, factors, i));
      ShortVector high =
          pairs.lanewise(ASHR, 8).mul(ShortVector.fromArray(SHORTS, factors, i + ROUGH_LANES));
      sums = sums.add(whole.add(high));
    }
    // The lanes' total may not fit 16 bits.
    IntVector both = sums.reinterpretAsInts();
    int total =
        both.lanewise(ASHR, 16).add(both.lanewise(LSHL, 16).lanewise(ASHR, 16)).reduceLanes(ADD);
    return total * CompactRow.scale(gallery, row) * probe.scale();
  }
}
