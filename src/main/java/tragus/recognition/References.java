package tragus.recognition;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A gallery's templates as rows of one width, off the heap.
 *
 * @param personOfRow who each row shows, from 0, or {@link #NOBODY} for a row that is out of use
 * @param people one more than the highest person; someone may have no row
 */
public record References(MemorySegment rows, int rowBytes, int[] personOfRow, int people) {
  public static final int NOBODY = -1;

  /** A gallery held in memory, as evaluations use. */
  public static References of(List<Template> templates, int[] personOfRow, int people) {
    int rowBytes = (int) templates.getFirst().bytes().byteSize();
    MemorySegment rows = Arena.ofAuto().allocate((long) rowBytes * templates.size(), 64);
    for (int row = 0; row < templates.size(); row++) {
      rows.asSlice((long) row * rowBytes).copyFrom(templates.get(row).bytes());
    }
    return new References(rows, rowBytes, personOfRow, people);
  }

  /** At most so many of these rows, evenly spread through them. */
  public static int[] evenSample(int[] rows, int atMost) {
    int count = Math.min(rows.length, atMost);
    return IntStream.range(0, count)
        .map(i -> rows[(int) ((long) i * rows.length / count)])
        .toArray();
  }

  public int count() {
    return personOfRow.length;
  }

  /** These rows side by side on the heap, as a gallery that knows nothing of their people. */
  public References copyOf(int[] some) {
    MemorySegment copy = MemorySegment.ofArray(new byte[Math.multiplyExact(rowBytes, some.length)]);
    for (int i = 0; i < some.length; i++) {
      MemorySegment.copy(rows, (long) some[i] * rowBytes, copy, (long) i * rowBytes, rowBytes);
    }
    return new References(copy, rowBytes, new int[some.length], 1);
  }

  public Template template(int row) {
    return new Template(rows.asSlice((long) row * rowBytes, rowBytes));
  }
}
