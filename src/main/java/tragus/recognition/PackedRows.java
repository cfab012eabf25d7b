package tragus.recognition;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static tragus.recognition.QuantisedProbe.PACKED_BITS;

import java.lang.foreign.MemorySegment;
import tragus.numeric.Blas.View;

/**
 * A block of a gallery's rows, three to a double: a value from each third of the block, {@link
 * QuantisedProbe#PACKED_BITS} apart. Each of a word's four bytes has a plane of its own, because
 * the compiler uses vectors for whole words and not for bytes.
 */
final class PackedRows {
  static final int THIRD = 128;
  static final int ROWS = 3 * THIRD;
  static final int PLANES = Integer.BYTES;

  /** What a third's value is worth in the values of the third before. */
  static final double FIELD = 1 << PACKED_BITS;

  private final References gallery;
  private final int wordsARow;
  private final int[] words;
  private final double[][] planes;
  private final float[] scales = new float[ROWS];

  PackedRows(References gallery) {
    this.gallery = gallery;
    wordsARow = gallery.rowBytes() / Integer.BYTES;
    words = new int[ROWS * wordsARow];
    planes = new double[PLANES][THIRD * wordsARow];
  }

  /** Places past the last of these rows keep what they held, which harms no other row's sum. */
  void read(int first, int count) {
    long from = (long) first * gallery.rowBytes();
    MemorySegment.copy(gallery.rows(), JAVA_INT_UNALIGNED, from, words, 0, count * wordsARow);
    for (int plane = 0; plane < PLANES; plane++) {
      pack(words, Integer.SIZE - Byte.SIZE * (plane + 1), planes[plane]);
    }
    for (int row = 0; row < count; row++) {
      scales[row] = Float.intBitsToFloat(words[(row + 1) * wordsARow - 1]);
    }
  }

  View plane(int plane, ProbeGroup group) {
    long from = (long) group.stretch().from() * Double.BYTES;
    return new View(
        MemorySegment.ofArray(planes[plane]).asSlice(from), THIRD, group.words(), wordsARow, false);
  }

  float[] scales() {
    return scales;
  }

  private static void pack(int[] words, int bitsAbove, double[] plane) {
    int size = plane.length;
    for (int i = 0; i < size; i++) {
      int low = (words[i] << bitsAbove) >> 24;
      int middle = (words[size + i] << bitsAbove) >> 24;
      int high = (words[2 * size + i] << bitsAbove) >> 24;
      plane[i] = (low + (middle << PACKED_BITS)) + high * (FIELD * FIELD);
    }
  }
}
