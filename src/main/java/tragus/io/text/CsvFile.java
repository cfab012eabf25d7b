package tragus.io.text;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import tragus.core.Problem;

/** Reads a table as spreadsheets save it: with commas, semicolons, tabs or bars between cells. */
public final class CsvFile {
  /** The comma comes last, as it may stand inside the numbers of a table that uses another. */
  private static final String SEPARATORS = "\t;|,";

  /** The lines from which the separator is told. */
  private static final int HEAD = 400;

  private CsvFile() {}

  /**
   * Hands over each row that is not empty, titles and headers included. A {@link Problem} of the
   * reading itself names the file.
   */
  static void read(Path file, Charset encoding, Consumer<CsvRow> action) {
    try {
      String head = head(file, encoding);
      boolean declared = head.matches("(?s)sep=[\t;|,]\n.*");
      char separator = declared ? head.charAt(4) : separatorOf(head);
      try (CsvReader<CsvRecord> records = reader(separator).ofCsvRecord(file, encoding)) {
        for (CsvRecord record : records) {
          List<String> cells = new ArrayList<>(record.getFieldCount());
          for (String field : record.getFields()) {
            cells.add(plain(decoded(field)));
          }
          long line = record.getStartingLineNumber();
          if (!(declared && line == 1) && !cells.stream().allMatch(String::isEmpty)) {
            action.accept(new CsvRow(line, cells, separator));
          }
        }
      }
    } catch (IOException e) {
      throw unreadable(file, encoding, e);
    } catch (UncheckedIOException e) {
      throw unreadable(file, encoding, Objects.requireNonNull(e.getCause()));
    } catch (CsvParseException e) {
      // The library's own words go on to advise programmers.
      String cause = String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          file
              + ": This is not a well-formed table; check its quotes. "
              + cause.split("(?<=\\.)\\s", 2)[0],
          e);
    }
  }

  /** The cells of one line. */
  public static List<String> cells(String line, char separator) {
    try (CsvReader<CsvRecord> records = reader(separator).ofCsvRecord(line)) {
      return records.stream()
          .flatMap(record -> record.getFields().stream())
          .map(CsvFile::plain)
          .toList();
    } catch (IOException | CsvParseException e) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "A line has a quote that is not closed. Export the file again.",
          e);
    }
  }

  /** The first lines, which a separator and a quote that no text has leave whole. */
  private static String head(Path file, Charset encoding) throws IOException {
    try (CsvReader<CsvRecord> lines =
        reader('\uFFFE').quoteCharacter('\uFFFF').ofCsvRecord(file, encoding)) {
      return lines.stream()
          .limit(HEAD)
          .map(line -> line.getField(0) + "\n")
          .collect(Collectors.joining());
    }
  }

  /** The library puts a mark where bytes are not of the encoding, and zeros are UTF-16's. */
  private static String decoded(String field) throws CharacterCodingException {
    if (field.indexOf('\uFFFD') >= 0 || field.indexOf('\0') >= 0) {
      throw new CharacterCodingException();
    }
    return field;
  }

  /** The separator that splits the most rows into one and the same number of cells. */
  private static char separatorOf(String head) {
    char best = ',';
    int most = 0;
    for (int i = 0; i < SEPARATORS.length(); i++) {
      char separator = SEPARATORS.charAt(i);
      Map<Integer, Integer> rowsByWidth = new HashMap<>();
      // Quoted text is taken out, whatever stands before it, so that its commas do not count.
      head.replaceAll("\"[^\"]*+\"", "")
          .lines()
          .limit(200)
          .map(line -> (int) line.chars().filter(c -> c == separator).count())
          .filter(separators -> separators > 0)
          .forEach(separators -> rowsByWidth.merge(separators, 1, Integer::sum));
      int rows = rowsByWidth.values().stream().max(Integer::compare).orElse(0);
      if (rows > most) {
        most = rows;
        best = separator;
      }
    }
    return best;
  }

  private static CsvReader.CsvReaderBuilder reader(char separator) {
    return CsvReader.builder()
        .detectBomHeader(true)
        .fieldSeparator(separator)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .trimWhitespacesAroundQuotes(true)
        .allowUnclosedQuote(false);
  }

  /** Without spaces around it, and without the {@code ="007"} that keeps leading zeros. */
  static String plain(String field) {
    String cell = field.replace('\u00a0', ' ').strip();
    return cell.length() > 2 && cell.startsWith("=\"") && cell.endsWith("\"")
        ? cell.substring(2, cell.length() - 1)
        : cell;
  }

  private static Problem unreadable(Path file, Charset encoding, IOException e) {
    return e instanceof CharacterCodingException
        ? new Problem(
                Problem.Code.UNREADABLE_FILE,
                "%s: This is not %s text. Save it as \"CSV UTF-8\", or name its encoding."
                    .formatted(file, encoding.name()),
                e)
            .orInACommand("For example: --encoding windows-1252.")
        : Problem.cannot("read " + file, e);
  }
}
