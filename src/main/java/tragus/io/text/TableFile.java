package tragus.io.text;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import tragus.core.Problem;

/** A table as a spreadsheet saves it: as CSV, or as an Excel workbook. */
public final class TableFile {
  private TableFile() {}

  /** Hands over each row that is not empty, titles and headers included. */
  @FunctionalInterface
  public interface Sheet {
    void read(Consumer<CsvRow> action);
  }

  /**
   * The one sheet of a CSV file, or a workbook's that are not hidden. A {@link Problem} names the
   * file.
   */
  public static List<Sheet> sheets(Path file, Charset encoding) {
    return Workbook.isOne(file)
        ? Workbook.sheets(file)
        : List.of(action -> CsvFile.read(file, encoding, action));
  }

  /** For a table of which a file can hold only one. */
  public static void read(Path file, Charset encoding, Consumer<CsvRow> action) {
    List<Sheet> sheets = sheets(file, encoding);
    if (sheets.size() > 1) {
      throw new Problem(
              Problem.Code.AMBIGUOUS,
              "The workbook has "
                  + sheets.size()
                  + " sheets with data. Save the one that is meant by itself.")
          .in(file);
    }
    sheets.forEach(sheet -> sheet.read(action));
  }
}
