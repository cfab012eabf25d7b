package tragus.recognition;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static jdk.incubator.vector.ByteVector.fromMemorySegment;
import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.B2F;

import java.lang.foreign.MemorySegment;
import java.util.List;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Scores a few probes as fast as memory delivers the rows. It reads four parts of the gallery side
 * by side, since a core fetches ahead along each.
 */
record StreamKernel(List<QuantisedProbe> probes, References gallery, float[][] scores)
    implements CompactScan.Kernel {
  private static final boolean WIDE = FloatVector.SPECIES_PREFERRED.length() >= 16;
  private static final VectorSpecies<Float> FLOATS =
      WIDE ? FloatVector.SPECIES_512 : FloatVector.SPECIES_256;
  private static final VectorSpecies<Byte> BYTES =
      WIDE ? ByteVector.SPECIES_128 : ByteVector.SPECIES_64;

  /** Java imitates vectors that are wider than the processor's, and very slowly. */
  static boolean suitsThisProcessor() {
    return ByteVector.SPECIES_PREFERRED.length() >= 32;
  }

  @Override
  public void score(int first, int end) {
    int quarter = Math.ceilDiv(end - first, 4);
    for (int row = first; row < first + quarter; row++) {
      for (int p = 0; p < scores.length; p++) {
        // Where the rows do not divide by four, the last is scored more than once.
        fourRows(
            probes.get(p),
            scores[p],
            row,
            Math.min(row + quarter, end - 1),
            Math.min(row + 2 * quarter, end - 1),
            Math.min(row + 3 * quarter, end - 1));
      }
    }
  }

  /** Spelled out, because a vector that passes through a method may end up on the heap. */
  private void fourRows(QuantisedProbe probe, float[] ofRow, int a, int b, int c, int d) {
    MemorySegment rows = gallery.rows();
    long stride = gallery.rowBytes();
    float[] values = probe.values();
    FloatVector ofA = FloatVector.zero(FLOATS);
    FloatVector ofB = ofA;
    FloatVector ofC = ofA;
    FloatVector ofD = ofA;
    int i = FLOATS.loopBound(probe.stretch().from() * Integer.BYTES);
    int end = Math.min(probe.stretch().to() * Integer.BYTES, FLOATS.loopBound(values.length));
    for (; i < end; i += FLOATS.length()) {
      FloatVector some = FloatVector.fromArray(FLOATS, values, i);
      ofA =
          some.fma(
              fromMemorySegment(BYTES, rows, a * stride + i, LITTLE_ENDIAN)
                  .convertShape(B2F, FLOATS, 0),
              ofA);
      ofB =
          some.fma(
              fromMemorySegment(BYTES, rows, b * stride + i, LITTLE_ENDIAN)
                  .convertShape(B2F, FLOATS, 0),
              ofB);
      ofC =
          some.fma(
              fromMemorySegment(BYTES, rows, c * stride + i, LITTLE_ENDIAN)
                  .convertShape(B2F, FLOATS, 0),
              ofC);
      ofD =
          some.fma(
              fromMemorySegment(BYTES, rows, d * stride + i, LITTLE_ENDIAN)
                  .convertShape(B2F, FLOATS, 0),
              ofD);
    }
    ofRow[a] = finished(ofA.reduceLanes(ADD), probe, a, i);
    ofRow[b] = finished(ofB.reduceLanes(ADD), probe, b, i);
    ofRow[c] = finished(ofC.reduceLanes(ADD), probe, c, i);
    ofRow[d] = finished(ofD.reduceLanes(ADD), probe, d, i);
  }

  /** Adds the values that fill no vector, and scales the sum back. */
  private float finished(float begun, QuantisedProbe probe, int row, int done) {
    long start = (long) row * gallery.rowBytes();
    float sum = begun;
    for (int i = done; i < probe.stretch().to() * Integer.BYTES; i++) {
      sum += probe.values()[i] * gallery.rows().get(JAVA_BYTE, start + i);
    }
    return sum * CompactRow.scale(gallery, row) * probe.scale();
  }
}
