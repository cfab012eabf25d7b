package tragus.recognition;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;

import java.lang.foreign.MemorySegment;

/**
 * A vector kept as one signed byte a value, padded to whole words of four, and followed by the
 * float that scales them back.
 */
public final class CompactRow {
  static final int LARGEST = 127;

  private CompactRow() {}

  /** The size of the template for a vector of this many values. */
  public static int bytes(int values) {
    return (words(values) + 1) * Integer.BYTES;
  }

  static int words(int values) {
    return Math.ceilDiv(values, Integer.BYTES);
  }

  public static Template of(float[] vector) {
    float largest = 0;
    for (float value : vector) {
      largest = Math.max(largest, Math.abs(value));
    }
    float scale = largest / LARGEST;
    byte[] row = new byte[bytes(vector.length)];
    for (int i = 0; i < vector.length && scale > 0; i++) {
      row[i] = (byte) Math.round(vector[i] / scale);
    }
    MemorySegment bytes = MemorySegment.ofArray(row);
    bytes.set(JAVA_FLOAT_UNALIGNED, row.length - Float.BYTES, scale);
    return new Template(bytes);
  }

  /** One probe against one row, the plain way: the same float that {@link CompactScan} gives. */
  public static float dot(float[] probe, Template row) {
    QuantisedProbe whole = QuantisedProbe.of(probe);
    int sum = 0;
    for (int i = 0; i < probe.length; i++) {
      sum += ((int) whole.values()[i]) * row.bytes().get(JAVA_BYTE, i);
    }
    return sum * scale(row.bytes()) * whole.scale();
  }

  static float scale(References gallery, int row) {
    return gallery.rows().get(JAVA_FLOAT_UNALIGNED, (row + 1L) * gallery.rowBytes() - Float.BYTES);
  }

  private static float scale(MemorySegment row) {
    return row.get(JAVA_FLOAT_UNALIGNED, row.byteSize() - Float.BYTES);
  }
}
