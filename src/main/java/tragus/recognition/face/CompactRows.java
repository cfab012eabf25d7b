package tragus.recognition.face;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import tragus.core.Progress;
import tragus.recognition.CompactRow;
import tragus.recognition.CompactScan;
import tragus.recognition.References;
import tragus.recognition.Template;

/** Compact rows in which several methods' values lie one after the other. */
public final class CompactRows {
  private CompactRows() {}

  /** The first values of a row. */
  public static float[] values(Template row, int count) {
    MemorySegment bytes = row.bytes();
    float scale = bytes.get(JAVA_FLOAT_UNALIGNED, bytes.byteSize() - Float.BYTES);
    byte[] whole = bytes.asSlice(0, count).toArray(JAVA_BYTE);
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = scale * whole[i];
    }
    return values;
  }

  /** Each probe's dot product with the stretch of every row that begins at {@code start}. */
  public static float[][] dots(
      List<float[]> probes, int start, References gallery, Progress progress) {
    return CompactScan.dots(
        probes.stream().map(probe -> placed(probe, start, gallery.rowBytes())).toList(),
        gallery,
        progress);
  }

  /** One row of each person, for at most so many people, evenly spread through the gallery. */
  public static int[] onePerPerson(References gallery, int atMost) {
    var seen = new BitSet();
    int[] personOfRow = gallery.personOfRow();
    IntStream.Builder firsts = IntStream.builder();
    for (int row = 0; row < personOfRow.length; row++) {
      if (personOfRow[row] != References.NOBODY && !seen.get(personOfRow[row])) {
        seen.set(personOfRow[row]);
        firsts.add(row);
      }
    }
    return References.evenSample(firsts.build().toArray(), atMost);
  }

  private static float[] placed(float[] probe, int start, int rowBytes) {
    if (start == 0 && CompactRow.bytes(probe.length) == rowBytes) {
      return probe;
    }
    float[] padded = new float[rowBytes - Float.BYTES];
    System.arraycopy(probe, 0, padded, start, probe.length);
    return padded;
  }
}
