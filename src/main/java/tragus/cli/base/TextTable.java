package tragus.cli.base;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Columns lined up for a terminal. */
public final class TextTable {
  private final List<List<String>> rows = new ArrayList<>();

  public TextTable(String... headings) {
    rows.add(List.of(headings));
  }

  public void add(Object... cells) {
    rows.add(Arrays.stream(cells).map(cell -> cell.toString().replaceAll("\\s+", " ")).toList());
  }

  @Override
  public String toString() {
    int[] widths = new int[rows.getFirst().size()];
    Arrays.setAll(
        widths, column -> rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0));
    var text = new StringBuilder();
    for (List<String> row : rows) {
      var line = new StringBuilder();
      for (int column = 0; column < widths.length; column++) {
        line.append(row.get(column)).repeat(' ', widths[column] - row.get(column).length() + 2);
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }
}
