package tragus.io.text;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import tragus.core.Problem;

/** Reads a table as spreadsheets save it: with commas, semicolons, tabs or bars between cells. */
public final class CsvFile {
  /** The comma comes last, as it may stand inside the numbers of a table that uses another. */
  private static final String SEPARATORS = "\t;|,";

  private static final int HEAD = 1 << 18;

  private CsvFile() {}

  /**
   * Hands over each row that is not empty, titles and headers included. A {@link Problem} of the
   * reading itself names the file.
   */
  public static void read(Path file, Charset encoding, Consumer<CsvRow> action) {
    try (BufferedReader text = Files.newBufferedReader(file, encoding)) {
      String head = head(text);
      boolean declared = head.matches("(?s)sep=[\t;|,][\r\n].*");
      char separator = declared ? head.charAt(4) : separatorOf(head);
      for (CsvRecord record : records(text, separator)) {
        List<String> cells = new ArrayList<>(record.getFieldCount());
        record.getFields().forEach(field -> cells.add(plain(field)));
        long line = record.getStartingLineNumber();
        if (!(declared && line == 1) && !cells.stream().allMatch(String::isEmpty)) {
          action.accept(new CsvRow(line, cells, separator));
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

  /** The start of the text, which is left unread but for a byte-order mark. */
  private static String head(BufferedReader text) throws IOException {
    text.mark(1);
    if (text.read() != 0xfeff) {
      text.reset();
    }
    text.mark(HEAD + 1);
    char[] head = new char[HEAD];
    int length = Math.max(0, text.read(head));
    text.reset();
    return new String(head, 0, length);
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

  private static CsvReader<CsvRecord> records(Reader text, char separator) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .trimWhitespacesAroundQuotes(true)
        .allowUnclosedQuote(false)
        .ofCsvRecord(text);
  }

  /** Without spaces around it, and without the {@code ="007"} that keeps leading zeros. */
  private static String plain(String field) {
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
