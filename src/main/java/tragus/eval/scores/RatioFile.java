package tragus.eval.scores;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tragus.core.Problem;
import tragus.core.Rejection;
import tragus.text.CsvFile;
import tragus.text.CsvRow;

/** A column of log10 likelihood ratios, with or without a heading. */
public record RatioFile(double[] log10Ratios, List<Rejection> rejected) {
  public static RatioFile read(Path file, Charset encoding) {
    List<Double> ratios = new ArrayList<>();
    var bad = new BadRows(file);
    CsvFile.read(
        file,
        encoding,
        saved -> {
          // With one column there is no separator to go by, so a comma can only mark decimals.
          String cell =
              String.join(
                  String.valueOf(saved.separator()),
                  saved.cells().stream().filter(part -> !part.isEmpty()).toList());
          var row = new CsvRow(saved.line(), List.of(cell), ';');
          boolean heading =
              ratios.isEmpty() && Character.isLetter(cell.charAt(0)) && !BobColumns.isNoScore(cell);
          try {
            if (!heading) {
              ratios.add(row.number(0));
            }
          } catch (Problem problem) {
            bad.add("Line " + row.line(), problem.getMessage());
          }
        });
    if (ratios.isEmpty()) {
      throw bad.nothingRead("Expected is one log10 likelihood ratio on each line.");
    }
    return new RatioFile(ratios.stream().mapToDouble(ratio -> ratio).toArray(), bad.all());
  }
}
