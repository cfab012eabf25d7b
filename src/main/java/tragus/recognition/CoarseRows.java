package tragus.recognition;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static tragus.recognition.CoarseKernel.TILE;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.stream.IntStream;
import tragus.core.Parallel;

/**
 * A copy of a slab of {@link CompactRow}s with only the four high bits of each value, so that a
 * word of a row becomes a short. The same word of neighbouring rows lies side by side, so a vector
 * holds one row in each lane.
 *
 * @param shorts off the heap, tile after tile, and in a tile word after word
 * @param words how many of each row's first words it holds
 */
record CoarseRows(MemorySegment shorts, float[] scales, int words) {
  /** The rows of a slab, which no step of a scan crosses. */
  static final int SLAB = CompactScan.MOST_A_STEP;

  /** A coarse value runs from 0 to 15, and stands for the middle of this many of a row's. */
  static final int STEP = 16;

  /** The coarse value of a row's 0 to 15. */
  static final int ZERO = 8;

  /** Which value of a word each four bits hold, from the lowest up. */
  static final List<Integer> ORDER = List.of(0, 2, 1, 3);

  static List<CoarseRows> of(References gallery, int words) {
    return Parallel.map(
        IntStream.range(0, Math.ceilDiv(gallery.count(), SLAB)).boxed().toList(),
        slab -> of(gallery, words, slab * SLAB, Math.min(SLAB, gallery.count() - slab * SLAB)));
  }

  private static CoarseRows of(References gallery, int words, int first, int count) {
    int padded = Math.ceilDiv(count, TILE) * TILE;
    MemorySegment shorts = Arena.ofAuto().allocate((long) padded * words * Short.BYTES, 64);
    var rows = new CoarseRows(shorts, new float[padded], words);
    int stride = gallery.rowBytes() / Integer.BYTES;
    int[] tile = new int[TILE * stride];
    short[] byWord = new short[TILE * words];
    for (int row = 0; row < count; row += TILE) {
      long from = (long) (first + row) * gallery.rowBytes();
      int length = Math.min(TILE, count - row) * stride;
      MemorySegment.copy(gallery.rows(), JAVA_INT_UNALIGNED, from, tile, 0, length);
      for (int i = 0; i < TILE; i++) {
        rows.scales[row + i] = Float.intBitsToFloat(tile[(i + 1) * stride - 1]);
      }
      coarsen(tile);
      transpose(tile, stride, byWord);
      MemorySegment.copy(byWord, 0, shorts, JAVA_SHORT, rows.place(row, 0), byWord.length);
    }
    return rows;
  }

  /** The byte at which a word begins, for the tile that begins at this row. */
  int place(int first, int word) {
    return (first * words + word * TILE) * Short.BYTES;
  }

  private static void transpose(int[] tile, int stride, short[] byWord) {
    for (int word = 0; word < byWord.length / TILE; word++) {
      for (int row = 0; row < TILE; row++) {
        byWord[word * TILE + row] = (short) tile[row * stride + word];
      }
    }
  }

  private static void coarsen(int[] words) {
    for (int i = 0; i < words.length; i++) {
      int high = (words[i] >>> 4) & 0x0F0F_0F0F;
      // Flipping a signed value's top bit adds ZERO to it.
      words[i] = (high | (high >>> 12)) ^ 0x8888;
    }
  }
}
