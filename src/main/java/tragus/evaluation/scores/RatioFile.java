package tragus.evaluation.scores;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import tragus.core.Problem;
import tragus.core.Rejection;
import tragus.io.text.CsvRow;
import tragus.io.text.TableFile;

/** A column of log10 likelihood ratios, with or without a heading. */
public record RatioFile(double[] log10Ratios, List<Rejection> rejected) {
  /** Words with no decimal number in them, or a comment; a spreadsheet's #DIV/0! is neither. */
  private static final Pattern HEADING = Pattern.compile("(?s)# .*|\\p{L}(?!.*\\d[.,]\\d).*");

  public static RatioFile read(Path file, Charset encoding) {
    List<CsvRow> rows = new ArrayList<>();
    TableFile.read(file, encoding, row -> rows.add(oneCell(row)));
    List<CsvRow> values = rows.stream().dropWhile(RatioFile::isHeading).toList();

    List<Double> ratios = new ArrayList<>();
    var bad = new BadRows(file);
    long next = values.isEmpty() ? 0 : values.getFirst().line();
    for (CsvRow row : values) {
      // A spreadsheet saves an empty cell of a single column as an empty line.
      while (next++ < row.line()) {
        bad.add("Line " + (next - 1), "It is empty, where a ratio belongs.");
      }
      try {
        ratios.add(row.number(0));
      } catch (Problem problem) {
        bad.add("Line " + row.line(), problem.getMessage());
      }
    }
    if (ratios.isEmpty()) {
      throw bad.nothingRead("Expected is one log10 likelihood ratio on each line.");
    }
    return new RatioFile(ratios.stream().mapToDouble(ratio -> ratio).toArray(), bad.all());
  }

  /** With one column there is no separator to go by, so a comma can only mark decimals. */
  private static CsvRow oneCell(CsvRow row) {
    List<String> parts = row.cells().stream().filter(part -> !part.isEmpty()).toList();
    return new CsvRow(
        row.line(), List.of(String.join(String.valueOf(row.separator()), parts)), ';');
  }

  private static boolean isHeading(CsvRow row) {
    return HEADING.matcher(row.cell(0)).matches() && !BobColumns.isNoScore(row.cell(0));
  }
}
