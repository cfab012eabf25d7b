package tragus.evaluation.scores;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tragus.io.text.CsvRow;

/**
 * Where a row of Bob's keeps its values.
 *
 * @param probe the column that tells one probe of a subject from another
 * @param fields the probe's other columns, by name
 */
record BobColumns(
    String format, int reference, int subject, int probe, int score, Map<String, Integer> fields) {
  static final BobColumns FOUR = new BobColumns("Bob, four columns", 0, 1, 2, 3, Map.of());
  static final BobColumns FIVE = new BobColumns("Bob, five columns", 0, 2, 3, 4, Map.of());

  /** The layout that a header gives, in the words of any of Bob's versions. */
  static Optional<BobColumns> ofHeader(CsvRow row) {
    List<String> names =
        row.cells().stream().map(c -> c.toLowerCase(Locale.ROOT).replaceAll("[ -]", "_")).toList();
    int reference = find(names, "bio_ref_subject_id", "bio_ref_reference_id", "claimed_id");
    int subject = find(names, "probe_subject_id", "probe_reference_id", "real_id");
    int probe = find(names, "probe_key", "probe_template_id", "test_label", "probe_reference_id");
    int score = find(names, "score");
    if (reference < 0 || subject < 0 || score < 0) {
      return Optional.empty();
    }
    Map<String, Integer> fields = new HashMap<>();
    for (int column = 0; column < names.size(); column++) {
      if (names.get(column).startsWith("probe_") && column != subject && column != probe) {
        fields.put(names.get(column).substring("probe_".length()), column);
      }
    }
    return Optional.of(
        new BobColumns("Bob, CSV", reference, subject, probe < 0 ? subject : probe, score, fields));
  }

  /** The layout of a file with no header, if this row is one of scores. */
  static Optional<BobColumns> ofScores(CsvRow row) {
    return Stream.of(FOUR, FIVE)
        .filter(layout -> row.cells().size() == layout.score + 1)
        .filter(layout -> row.isNumber(layout.score) || isNoScore(row.cell(layout.score)))
        .findFirst();
  }

  /** How programs write a comparison that failed. */
  static boolean isNoScore(String cell) {
    return cell.matches("(?i)[-+]?(nan|inf|infinity)|none|na|#?n/a");
  }

  boolean hasHeader() {
    return !equals(FOUR) && !equals(FIVE);
  }

  private static int find(List<String> names, String... spellings) {
    return Stream.of(spellings).mapToInt(names::indexOf).filter(i -> i >= 0).findFirst().orElse(-1);
  }
}
