package tragus.numeric;

import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import java.lang.foreign.MemorySegment;

/** A matrix kept in half precision, in memory or in a mapped file, and widened as it is needed. */
public record HalfMatrix(MemorySegment bytes, int columns) {
  private static final int CHUNK = 4096;

  public HalfMatrix {
    if (columns < 1 || bytes.byteSize() % (2L * columns) != 0) {
      throw new IllegalArgumentException(bytes.byteSize() + " bytes in rows of " + columns);
    }
  }

  public static MemorySegment narrow(float[] values) {
    short[] halves = new short[values.length];
    for (int i = 0; i < halves.length; i++) {
      halves[i] = Float.floatToFloat16(values[i]);
    }
    return MemorySegment.ofArray(halves);
  }

  /** Widens {@code count} values, from the one numbered {@code from}, into an array. */
  public static void widen(MemorySegment halves, long from, float[] into, int at, int count) {
    short[] chunk = new short[Math.min(count, CHUNK)];
    for (int done = 0; done < count; done += CHUNK) {
      int length = Math.min(CHUNK, count - done);
      MemorySegment.copy(halves, JAVA_SHORT_UNALIGNED, 2 * (from + done), chunk, 0, length);
      widen(chunk, into, at + done, length);
    }
  }

  public static void widen(short[] halves, float[] into, int at, int count) {
    for (int i = 0; i < count; i++) {
      into[at + i] = Float.float16ToFloat(halves[i]);
    }
  }

  public int rows() {
    return (int) (bytes.byteSize() / 2 / columns);
  }

  public Matrix widened() {
    return rows(0, rows());
  }

  public Matrix rows(int from, int to) {
    Matrix part = Matrix.zeros(to - from, columns);
    widen(bytes, (long) from * columns, part.values(), 0, part.values().length);
    return part;
  }
}
