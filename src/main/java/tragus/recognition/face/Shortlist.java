package tragus.recognition.face;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import tragus.recognition.References;
import tragus.recognition.Scores;

/** Chooses the rows of the people whose provisional scores are worth a closer look. */
final class Shortlist {
  private static final int FEWEST_PEOPLE = 8192;

  /** Rows are copied to the heap for that look, so many at a time. */
  private static final int ROWS_A_PART = 16_384;

  private Shortlist() {}

  /** It holds at least twice the people listed, so that none of those keeps a provisional score. */
  static List<int[]> parts(Scores provisional, References gallery, int listed) {
    var kept = new BitSet();
    Arrays.stream(provisional.top(Math.clamp(2L * listed, FEWEST_PEOPLE, Integer.MAX_VALUE)))
        .forEach(kept::set);
    int[] personOfRow = gallery.personOfRow();
    int[] rows =
        IntStream.range(0, personOfRow.length)
            .filter(row -> personOfRow[row] != References.NOBODY && kept.get(personOfRow[row]))
            .toArray();
    return IntStream.iterate(0, first -> first < rows.length, first -> first + ROWS_A_PART)
        .mapToObj(
            first -> Arrays.copyOfRange(rows, first, Math.min(rows.length, first + ROWS_A_PART)))
        .toList();
  }
}
