package tragus.io.range;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tragus.core.sample.FileHints;
import tragus.io.Tokenizer;
import tragus.io.text.CsvFile;

/** A point a line: in the columns that a header calls X, Y and Z, or else the first three. */
final class XyzCloud {
  private static final Pattern SPACES = Pattern.compile("\\s+");
  private static final Pattern COMMAS = Pattern.compile("\\s*+,\\s*+");
  private static final Pattern SEMICOLONS = Pattern.compile("\\s*+;\\s*+");
  private static final Pattern NUMERIC = Pattern.compile("(?i)[-+]?(\\.?\\d|nan|inf)");

  /** As in X, "x (mm)", Position_Y, point.z and ParaView's Points:0. A normal's nx is none. */
  private static final Pattern AXIS =
      Pattern.compile(
          "(?i)(?:(?:pos|position|points?|coord|coordinates?|vertex)[ ._:-]?)?([xyz]|(?<=:)[012])(?:[ _-]?(?:mm|cm|m|in|pos|coord|coordinate))?");

  /** A comment's mark, a label before the names, and units in brackets. */
  private static final Pattern AROUND_NAMES =
      Pattern.compile("^(?:#++|//|%)\\s*+(?:\\w++:\\s)?|\\s?[(\\[][^()\\[\\]]{0,20}+[)\\]]");

  private XyzCloud() {}

  static void read(Tokenizer words, FileHints hints, MeshBuilder mesh) throws IOException {
    int[] columns = {0, 1, 2};
    while (words.hasWord()) {
      String line = words.restOfLine().strip();
      List<String> cells = cells(line);
      if (mesh.size() == 0
          && (cells.size() < 3 || !NUMERIC.matcher(cells.getFirst()).lookingAt())) {
        columns =
            (hints.usesFirstReader()
                    ? fromX(cells)
                    : named(cells(AROUND_NAMES.matcher(line).replaceAll("").strip())))
                .orElse(columns);
      } else if (cells.size() > Math.max(columns[0], Math.max(columns[1], columns[2]))) {
        mesh.addPoint(
            words.parsed(cells.get(columns[0])),
            words.parsed(cells.get(columns[1])),
            words.parsed(cells.get(columns[2])));
      } else if (!line.startsWith("#")) {
        throw words.damaged("has fewer than three coordinates");
      }
    }
  }

  private static Optional<int[]> named(List<String> header) {
    int[] columns = {-1, -1, -1};
    for (int column = 0; column < header.size(); column++) {
      Matcher axis = AXIS.matcher(header.get(column));
      if (axis.matches()) {
        int which = "xyz012".indexOf(axis.group(1).toLowerCase(Locale.ROOT)) % 3;
        columns[which] = columns[which] < 0 ? column : columns[which];
      }
    }
    // A sentence may hold the three letters too, but no header has a word such as "are".
    boolean sentence = header.stream().anyMatch(cell -> cell.matches("(?i)are|is|in|and|of|the"));
    return Optional.of(columns)
        .filter(all -> !sentence && Arrays.stream(all).allMatch(column -> column >= 0));
  }

  /** The first reader took the three columns from X on, whatever the others were called. */
  private static Optional<int[]> fromX(List<String> header) {
    return IntStream.range(0, header.size() - 2)
        .filter(i -> header.get(i).equalsIgnoreCase("x") && !header.getFirst().startsWith("#"))
        .mapToObj(i -> new int[] {i, i + 1, i + 2})
        .findFirst();
  }

  private static List<String> cells(String line) {
    if (line.indexOf('"') < 0) {
      return List.of(separator(line).split(line, -1));
    }
    String unquoted = line.replaceAll("\"[^\"]*+\"", "0");
    char separator =
        unquoted.contains(";")
            ? ';'
            : unquoted.contains(",") ? ',' : unquoted.contains("\t") ? '\t' : ' ';
    return CsvFile.cells(line, separator);
  }

  /** Commas separate only where spaces alone do not, since they may be decimal commas. */
  private static Pattern separator(String line) {
    if (line.contains(";")) {
      return SEMICOLONS;
    }
    boolean spaced = line.contains(" ") || line.contains("\t");
    boolean names = line.contains(",") && !NUMERIC.matcher(line).lookingAt();
    return line.contains(", ") || line.contains(",\t") || !spaced || names ? COMMAS : SPACES;
  }
}
