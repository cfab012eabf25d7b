package tragus.evaluation.metrics;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Figures by row and column. If every row's label is a number, the rates are plotted against it.
 */
public record ResultTable(String title, String rowHeading, List<Column> columns, List<Row> rows) {
  public record Column(String name, Unit unit) {}

  /** One cell for each column. */
  public record Row(String label, List<Spread> cells) {}

  public List<String> headings() {
    return Stream.concat(Stream.of(rowHeading), columns.stream().map(Column::name)).toList();
  }

  /** The rows as people read them, each with its label first. */
  public List<List<String>> text() {
    return rows.stream().map(this::text).toList();
  }

  private List<String> text(Row row) {
    List<String> cells = new ArrayList<>(List.of(row.label));
    for (int column = 0; column < columns.size(); column++) {
      cells.add(columns.get(column).unit.format(row.cells.get(column)));
    }
    return cells;
  }
}
