package tragus.io.text;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tragus.core.Problem;

/**
 * A row that is not empty, its cells without the spaces around them.
 *
 * @param line where the row starts in its file, from 1
 */
public record CsvRow(long line, List<String> cells, char separator) {
  /** That of a workbook's rows, whose cells cannot run into one another. */
  public static final char NO_SEPARATOR = '\0';

  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d++[.,]?\\d*+|[.,]\\d++)([eE][-+]?\\d++)?");

  /** Thousands that cannot be decimals: marked by spaces, twice, or before the other mark. */
  private static final Pattern GROUPED =
      Pattern.compile(
          "[-+]?[1-9]\\d{0,2}(?=[ '’\u202f]|[.,]\\d{3}[.,])(.)\\d{3}(\\1\\d{3})*+((?!\\1)[.,]\\d++)?");

  private static final Pattern MAYBE_THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");

  /** Empty past the row's end, because spreadsheets leave out the last cells when they are. */
  public String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }

  public boolean isNumber(int column) {
    return DECIMAL.matcher(ungrouped(column)).matches();
  }

  /**
   * A finite number with a decimal point or comma. Anything else is a {@link Problem} that quotes
   * the cell and leaves naming the file and line to the caller.
   */
  public double number(int column) {
    String text = ungrouped(column);
    if (text.isEmpty()) {
      throw new Problem("Column " + (column + 1) + " is empty, where a number belongs.");
    }
    if (separator == ',' && text.contains(",") && MAYBE_THOUSANDS.matcher(text).matches()) {
      throw new Problem(
          Problem.Code.AMBIGUOUS,
          "The comma in \"%s\" may mark decimals or thousands. Write a decimal point, or no comma."
              .formatted(text));
    }
    double value = isNumber(column) ? Double.parseDouble(text.replace(',', '.')) : Double.NaN;
    if (!Double.isFinite(value)) {
      throw new Problem("\"" + text + "\" in column " + (column + 1) + " is not a plain number.");
    }
    return value;
  }

  private String ungrouped(int column) {
    String text = cell(column).replace('−', '-');
    Matcher grouped = GROUPED.matcher(text);
    return grouped.matches() ? text.replace(grouped.group(1), "") : text;
  }
}
