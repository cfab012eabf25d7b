package tragus.io.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import tragus.core.Cancelled;
import tragus.core.Problem;
import tragus.io.ReadErrors;
import tragus.io.SizeLimit;

/** The sheets of an {@code .xlsx} file, with each cell as text that means what Excel shows. */
final class Workbook {
  /** The digits that Excel keeps of a number. */
  private static final MathContext DIGITS = new MathContext(15);

  /** What stands in a number format as plain text, or as a colour or a locale. */
  private static final Pattern LITERAL = Pattern.compile("\"[^\"]*+\"|\\[[^\\]]*+]|\\\\.");

  private Workbook() {}

  static boolean isOne(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      String start = HexFormat.of().formatHex(in.readNBytes(4));
      if (start.equals("d0cf11e0")) {
        throw new Problem(
                Problem.Code.UNREADABLE_FILE,
                "This is a workbook of Excel 97 to 2003, or one with a password. Save it as .xlsx with no password.")
            .in(file);
      }
      return start.equals("504b0304");
    } catch (IOException e) {
      throw Problem.cannot("read " + file, e);
    }
  }

  static List<TableFile.Sheet> sheets(Path file) {
    requireWithinLimit(file);
    return opened(
        file,
        book ->
            book.getSheets()
                .filter(
                    sheet ->
                        sheet.getVisibility() == SheetVisibility.VISIBLE
                            && rows(sheet).findAny().isPresent())
                .map(Sheet::getIndex)
                .<TableFile.Sheet>map(
                    index ->
                        action ->
                            opened(
                                file,
                                again -> {
                                  rows(again.getSheet(index).orElseThrow()).forEach(action);
                                  return index;
                                }))
                .toList());
  }

  private static void requireWithinLimit(Path file) {
    try (var zip = new ZipFile(file.toFile())) {
      if (zip.getEntry("xl/workbook.xml") == null) {
        throw new Problem(
            Problem.Code.UNREADABLE_FILE,
            "This is no Excel workbook. Save the table as .xlsx or as \"CSV UTF-8\".");
      }
      SizeLimit.BYTES.check(zip.stream().mapToLong(ZipEntry::getSize).sum());
    } catch (IOException e) {
      throw ReadErrors.damaged("workbook", e).in(file);
    } catch (Problem problem) {
      throw problem.in(file);
    }
  }

  private static <T> T opened(Path file, Function<ReadableWorkbook, T> work) {
    try (var book = new ReadableWorkbook(file.toFile(), new ReadingOptions(true, true))) {
      return work.apply(book);
    } catch (Problem | Cancelled ours) {
      throw ours;
    } catch (IOException | RuntimeException e) {
      throw ReadErrors.damaged("workbook", e).in(file);
    }
  }

  private static Stream<CsvRow> rows(Sheet sheet) {
    try {
      return sheet
          .openStream()
          .map(Workbook::row)
          .filter(row -> !row.cells().stream().allMatch(String::isEmpty));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static CsvRow row(Row row) {
    return new CsvRow(
        row.getRowNum(),
        IntStream.range(0, row.getCellCount())
            .mapToObj(i -> row.getOptionalCell(i).map(Workbook::text).orElse(""))
            .toList(),
        CsvRow.NO_SEPARATOR);
  }

  private static String text(Cell cell) {
    if (!(cell.getValue() instanceof BigDecimal stored)) {
      return CsvFile.plain(cell.getText().replace("_x000D_", ""));
    }
    String format =
        LITERAL.matcher(Objects.requireNonNullElse(cell.getDataFormatString(), "")).replaceAll("");
    if (isDate(Objects.requireNonNullElse(cell.getDataFormatId(), 0), format)) {
      LocalDateTime time = cell.asDate();
      return time.toLocalTime().equals(LocalTime.MIDNIGHT)
          ? time.toLocalDate().toString()
          : time.toString().replace('T', ' ');
    }
    BigDecimal number = stored.round(DIGITS).stripTrailingZeros();
    if (Math.abs(number.scale()) > DIGITS.getPrecision()
        || number.precision() - number.scale() > DIGITS.getPrecision()) {
      return number.toString();
    }
    // A format such as 00000 shows the leading zeros of an id.
    String digits = number.toPlainString();
    return format.matches("0+") && digits.matches("\\d+")
        ? "0".repeat(Math.max(0, format.length() - digits.length())) + digits
        : digits;
  }

  /** Excel's own date formats have numbers and no text; those from 27 up are East Asian. */
  private static boolean isDate(int id, String format) {
    return (id >= 14 && id <= 17)
        || id == 22
        || (id >= 27 && id <= 36)
        || (id >= 50 && id <= 58)
        || format.matches("(?i).*[dy].*");
  }
}
