package tragus.io.manifest;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tragus.core.FieldNames;
import tragus.core.Problem;
import tragus.io.text.CsvRow;

/** A manifest's columns, by their names in lower case. */
record Header(List<String> names, Map<String, Integer> columns, List<String> cells) {
  static final List<String> EYES =
      List.of("left_eye_x", "left_eye_y", "right_eye_x", "right_eye_y");

  /** The folder of each path, which NIST's mugshot tables give apart from the file's name. */
  static final String FOLDER = "img_dname";

  private static final Set<String> TWO_WORDS =
      Set.of("birth_date", "subject_id", "file_name", "picture_number");

  /** What other tools call the two required columns, taken only if the plain name is absent. */
  private static final Map<String, List<String>> ALIASES =
      Map.of(
          "subject", List.of("subject_id"),
          "path", List.of("file", "filename", "file_name", "img_name"));

  /** Empty if the row is no header, as a title is not. */
  static Optional<Header> of(CsvRow row, Path file) {
    List<String> names = new ArrayList<>(row.cells().stream().map(Header::name).toList());
    ALIASES.forEach(
        (name, aliases) ->
            aliases.stream()
                .filter(alias -> !names.contains(name) && names.contains(alias))
                .findFirst()
                .ifPresent(alias -> names.set(names.indexOf(alias), name)));
    for (int column = 0; column < names.size(); column++) {
      String usual = FieldNames.usual(names.get(column));
      if (!names.contains(usual) && !usual.equals(FieldNames.PHOTO_DATE)) {
        names.set(column, usual);
      }
    }
    if (!names.containsAll(ALIASES.keySet())) {
      return Optional.empty();
    }
    Map<String, Integer> columns = new HashMap<>();
    for (int column = 0; column < names.size(); column++) {
      String name = names.get(column);
      if (!name.isEmpty() && columns.put(name, column) != null) {
        throw new Problem("Two columns are named \"" + name + "\". Rename one.").in(file);
      }
    }
    if (EYES.stream().anyMatch(names::contains) && !names.containsAll(EYES)) {
      throw new Problem("Eyes need all four columns: " + String.join(", ", EYES) + ".").in(file);
    }
    return Optional.of(new Header(names, columns, row.cells()));
  }

  /** Tables that were joined end to end have their header several times. */
  boolean isRepeatedIn(CsvRow row) {
    return row.cells().equals(cells);
  }

  private static String name(String cell) {
    String name = cell.toLowerCase(Locale.ROOT);
    String joined = name.replaceAll("[\\s_-]+", "_");
    return EYES.contains(joined) || TWO_WORDS.contains(joined) ? joined : name;
  }
}
