package tragus.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.ObservableList;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.text.Text;

/** Tables whose columns share the width, and whose rows keep the order they were given in. */
public final class Tables {
  private Tables() {}

  public static <R> TableView<R> of(
      ObservableList<R> rows, String whenEmpty, List<TableColumn<R, ?>> columns) {
    var table = Controls.styled(new TableView<>(rows), Styles.DENSE);
    table.getColumns().setAll(columns);
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    table.setPlaceholder(Controls.muted(whenEmpty));
    return table;
  }

  /**
   * A column of text; the width counts against the other columns' widths. What is cut short shows
   * on hover.
   */
  public static <R> TableColumn<R, String> column(
      String title, double width, Function<R, String> text) {
    TableColumn<R, String> column = sized(title, width, text);
    column.setCellFactory(
        _ -> {
          var cell = new TableCell<R, String>();
          cell.textProperty().bind(cell.itemProperty());
          cell.tooltipProperty()
              .bind(
                  cell.textTruncatedProperty()
                      .flatMap(
                          cut ->
                              cell.textProperty().map(whole -> cut ? new Tooltip(whole) : null)));
          return cell;
        });
    return column;
  }

  /** A column of sentences, whose rows grow to hold them. */
  public static <R> TableColumn<R, R> wrapped(
      String title, double width, Function<R, String> text) {
    TableColumn<R, R> column = sized(title, width, row -> row);
    column.setCellFactory(
        _ ->
            new TableCell<>() {
              @Override
              protected void updateItem(R row, boolean empty) {
                super.updateItem(row, empty);
                var words = new Text(empty || row == null ? "" : text.apply(row));
                words.wrappingWidthProperty().bind(column.widthProperty().subtract(20));
                setGraphic(Controls.styled(words, "wrapped"));
                setPadding(new Insets(5, 7, 5, 7));
              }
            });
    return column;
  }

  /** A column of pictures, badges or buttons. */
  public static <R> TableColumn<R, R> nodes(String title, double width, Function<R, Node> node) {
    TableColumn<R, R> column = sized(title, width, row -> row);
    column.setCellFactory(
        _ ->
            new TableCell<>() {
              @Override
              protected void updateItem(R row, boolean empty) {
                super.updateItem(row, empty);
                setGraphic(empty || row == null ? null : node.apply(row));
              }
            });
    return column;
  }

  private static <R, V> TableColumn<R, V> sized(String title, double width, Function<R, V> value) {
    var column = new TableColumn<R, V>(title);
    column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(value.apply(cell.getValue())));
    column.setPrefWidth(width);
    column.setSortable(false);
    column.setReorderable(false);
    return column;
  }
}
