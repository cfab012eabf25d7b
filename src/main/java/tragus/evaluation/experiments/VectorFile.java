package tragus.evaluation.experiments;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.core.Rejection;
import tragus.io.text.CsvRow;
import tragus.io.text.TableFile;

/** A table whose rows are a class and then its values. A bad row is named and the rest go on. */
record VectorFile(List<Line> lines, int width, List<Rejection> rejected) {
  /** Larger values would overflow single precision once they are squared and summed. */
  private static final double LARGEST = 1e6;

  /** A row, whose values are empty if it was rejected. */
  record Line(String subject, String place, float[] values) {
    boolean usable() {
      return values.length > 0;
    }
  }

  /**
   * Reads the table, passing over a title or header.
   *
   * @param wanted the number of values, or null for what most rows have
   */
  static VectorFile read(Path file, double scale, @Nullable Integer wanted) {
    List<CsvRow> all = new ArrayList<>();
    TableFile.read(file, StandardCharsets.UTF_8, all::add);
    List<CsvRow> rows = all.stream().dropWhile(VectorFile::isHeading).toList();
    if (rows.isEmpty()) {
      throw new Problem(file + ": There are no vectors. A row should be a class, then numbers.");
    }
    var read =
        new VectorFile(new ArrayList<>(), wanted == null ? usual(rows) : wanted, new ArrayList<>());
    for (CsvRow row : rows) {
      String place = file + ", line " + row.line();
      float[] values = {};
      try {
        values = read.values(row, scale);
      } catch (Problem problem) {
        read.rejected.add(new Rejection(place, problem.getMessage()));
      }
      // A table of floats writes the class 1 as 1.0.
      read.lines.add(
          new Line(Names.plain(row.cell(0)).replaceFirst("^(-?\\d+)\\.0+$", "$1"), place, values));
    }
    if (read.usable().isEmpty()) {
      throw new Problem("No row could be used. " + read.rejected.getFirst());
    }
    return read;
  }

  List<Line> usable() {
    return lines.stream().filter(Line::usable).toList();
  }

  /** Words throughout, or a named first column over columns numbered in order. */
  private static boolean isHeading(CsvRow row) {
    int width = widthOf(row);
    return IntStream.rangeClosed(1, width)
            .noneMatch(i -> row.isNumber(i) || row.cell(i).equalsIgnoreCase("NaN"))
        || (width > 2
            && !row.isNumber(0)
            && IntStream.of(0, 1)
                .anyMatch(
                    from ->
                        IntStream.range(0, width)
                            .allMatch(i -> row.cell(i + 1).equals(Integer.toString(from + i)))));
  }

  private static int widthOf(CsvRow row) {
    int last = row.cells().size() - 1;
    while (last > 0 && row.cell(last).isEmpty()) {
      last--;
    }
    return last;
  }

  private static int usual(List<CsvRow> rows) {
    return Collections.max(
            rows.stream()
                .collect(Collectors.groupingBy(VectorFile::widthOf, Collectors.counting()))
                .entrySet(),
            Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
        .getKey();
  }

  private float[] values(CsvRow row, double scale) {
    if (row.cell(0).isEmpty()) {
      throw new Problem("The first column, the class, is empty.");
    }
    if (widthOf(row) != width) {
      throw new Problem(
          "It has " + widthOf(row) + " values, where the gallery's rows have " + width + ".");
    }
    float[] values = new float[width];
    for (int i = 0; i < width; i++) {
      values[i] = (float) (scale * row.number(i + 1));
      if (Math.abs(values[i]) > LARGEST) {
        throw new Problem("Column " + (i + 2) + " is above a million. Give a smaller scale.");
      }
    }
    return values;
  }
}
