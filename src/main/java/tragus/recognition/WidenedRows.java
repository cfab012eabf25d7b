package tragus.recognition;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;

import java.lang.foreign.MemorySegment;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;

/**
 * As many of a gallery's rows as stay in cache, with each byte widened to a short. A run of a row's
 * words becomes two runs: its even bytes, and then its odd ones.
 */
final class WidenedRows {
  static final int MOST = 32;

  /** The words in a run. Each has two of a rough probe's sums to itself. */
  static final int RUN = QuantisedProbe.ROUGH_LANES / 2;

  private final References gallery;
  private final int storedARow;
  private final int wordsARow;
  private final int[] stored;
  private final int[] words;
  private final float[] scales = new float[MOST];

  WidenedRows(References gallery) {
    this.gallery = gallery;
    storedARow = gallery.rowBytes() / Integer.BYTES;
    wordsARow = 2 * RUN * Math.ceilDiv(storedARow, RUN);
    // A row's last run reaches into the next row, where every probe has zeros.
    stored = new int[MOST * storedARow + RUN];
    words = new int[MOST * wordsARow];
  }

  void read(int first, int count) {
    long from = (long) first * gallery.rowBytes();
    MemorySegment.copy(gallery.rows(), JAVA_INT_UNALIGNED, from, stored, 0, count * storedARow);
    for (int row = 0; row < count; row++) {
      widen(row * storedARow, row * wordsARow);
      scales[row] = Float.intBitsToFloat(stored[(row + 1) * storedARow - 1]);
    }
  }

  private void widen(int from, int to) {
    for (int i = 0; i < storedARow; i += RUN) {
      ShortVector pairs =
          IntVector.fromArray(IntVector.SPECIES_256, stored, from + i).reinterpretAsShorts();
      pairs.lanewise(LSHL, 8).lanewise(ASHR, 8).reinterpretAsInts().intoArray(words, to + 2 * i);
      pairs.lanewise(ASHR, 8).reinterpretAsInts().intoArray(words, to + 2 * i + RUN);
    }
  }

  int[] words() {
    return words;
  }

  int wordsARow() {
    return wordsARow;
  }

  float[] scales() {
    return scales;
  }
}
