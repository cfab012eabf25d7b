package tragus.io.text;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Tables for spreadsheets to open. */
public final class CsvExport {
  private CsvExport() {}

  /**
   * The rows as UTF-8 with commas. A {@link Number} is written as one; any other cell stays text,
   * behind an apostrophe if a spreadsheet would run it as a formula.
   */
  public static byte[] bytes(Iterable<? extends List<?>> rows) {
    var text = new StringWriter();
    CsvWriter table = CsvWriter.builder().bufferSize(0).build(text);
    for (List<?> row : rows) {
      table.writeRecord(row.stream().map(CsvExport::cell).toList());
    }
    // Excel needs the byte-order mark to see UTF-8; scripts are spared it where it changes nothing.
    boolean ascii = text.getBuffer().chars().allMatch(c -> c < 128);
    return ((ascii ? "" : "\ufeff") + text).getBytes(StandardCharsets.UTF_8);
  }

  private static String cell(Object value) {
    String text = value.toString();
    String start = text.stripLeading();
    boolean formula = !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0;
    return formula && !(value instanceof Number) ? "'" + text : text;
  }
}
