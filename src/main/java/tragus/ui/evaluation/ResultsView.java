package tragus.ui.evaluation;

import static tragus.ui.kit.Controls.growing;
import static tragus.ui.kit.Controls.item;
import static tragus.ui.kit.Controls.styled;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tragus.core.Rejection;
import tragus.evaluation.metrics.Findings;
import tragus.evaluation.metrics.ResultTable;
import tragus.report.chart.Chart;
import tragus.report.chart.ChartFormat;
import tragus.ui.kit.Controls;
import tragus.ui.kit.EmptyState;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Notice;
import tragus.ui.kit.Tables;
import tragus.ui.kit.WindowContext;

/** An evaluation's charts above its tables. */
final class ResultsView extends VBox {
  private final EvaluationViewModel model;
  private final HBox bar = styled(Controls.row(), "results-bar");
  private final TabPane tabs = styled(new TabPane(), "result-tabs");

  ResultsView(EvaluationViewModel model, WindowContext desk) {
    this.model = model;
    var chart = Controls.named("chart", new ChartView(model.chart, desk.layout().dark()));
    var split = new SplitPane(styled(new VBox(growing(chart)), "chart-room"), tabs);
    split.setOrientation(Orientation.VERTICAL);
    split.setDividerPositions(0.62);
    tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
    var messages =
        styled(
            Controls.column(new JobBar(model.files), new Notice(Notice.Tone.SUCCESS, model.done)),
            "messages");
    var empty =
        new EmptyState(
            Feather.TRENDING_UP,
            "Measure how often it is wrong",
            "Choose what to measure and its data on the left, then run it. The curves and error rates"
                + " appear here.");
    getChildren()
        .addAll(
            Controls.when(model.findings.isNull(), growing(empty)),
            Controls.when(model.findings.isNotNull(), bar),
            messages,
            Controls.when(
                model.findings.isNotNull(), growing(desk.layout().remember(split, "evaluation"))));
    model.findings.subscribe(
        found -> {
          if (found != null) {
            fillBar(found);
            fillTabs(found);
          }
        });
  }

  private void fillBar(Findings found) {
    // The form may have moved on to other data, so the results say what they are of.
    var title = new Label(found.evaluation().title());
    bar.getChildren().setAll(chooser(), styled(title, Styles.TEXT_MUTED), Controls.spacer());
    if (found.evaluation().isSynthetic()) {
      bar.getChildren().add(Controls.synthetic());
    }
    var export = Controls.named("export", new MenuButton("Export", new FontIcon(Feather.DOWNLOAD)));
    export.setMinWidth(USE_PREF_SIZE);
    for (ChartFormat format : ChartFormat.values()) {
      MenuItem item = item("This chart as " + format.name() + "…", () -> model.saveChart(format));
      item.setDisable(model.charts.isEmpty());
      export.getItems().add(item);
    }
    export
        .getItems()
        .addAll(
            new SeparatorMenuItem(), item("Report, tables, charts and scores…", model::saveAll));
    bar.getChildren()
        .addAll(
            Controls.hinted(
                Controls.button("Add scores…", Feather.PLUS, model::addScores),
                "Draw another system's Bob or OpenBR scores on these charts"),
            export);
  }

  private Node chooser() {
    List<Chart> charts = List.copyOf(model.charts);
    if (charts.size() < 2) {
      return new HBox();
    }
    var chosen = new SimpleObjectProperty<>(charts.getFirst());
    chosen.subscribe(model.chart::set);
    return charts.size() > 5
        ? Controls.choice(charts, Chart::title, chosen)
        : Controls.segments(charts, ResultsView::shortName, chosen);
  }

  private static String shortName(Chart chart) {
    return switch (chart.name()) {
      case "cmc", "roc", "det" -> chart.name().toUpperCase(Locale.ROOT);
      case "open-set" -> "Open set";
      case "tippett" -> "Tippett";
      default -> chart.x().label();
    };
  }

  private void fillTabs(Findings found) {
    List<Tab> all = new ArrayList<>();
    found.tables().forEach(table -> all.add(new Tab(table.title(), table(table))));
    all.add(new Tab("Data and intervals", Fields.facts(found.facts())));
    List<Rejection> rejected = found.evaluation().rejected();
    if (!rejected.isEmpty()) {
      var tab = new Tab("Could not be used: " + rejected.size(), Fields.rejections(rejected));
      tab.setGraphic(new FontIcon(Feather.ALERT_TRIANGLE));
      all.add(Math.min(1, all.size()), tab);
    }
    tabs.getTabs().setAll(all);
  }

  private static Node table(ResultTable table) {
    List<List<String>> rows = table.text();
    List<TableColumn<List<String>, ?>> columns = new ArrayList<>();
    for (String heading : table.headings()) {
      int at = columns.size();
      int longest =
          rows.stream().mapToInt(row -> row.get(at).length()).reduce(heading.length(), Math::max);
      double width = 16 + 7 * longest;
      TableColumn<List<String>, String> column = Tables.column(heading, width, row -> row.get(at));
      column.setMinWidth(Math.min(width, 260));
      columns.add(column);
    }
    var view = Tables.of(FXCollections.observableArrayList(rows), "", columns);
    // A figure must never be cut short: where the columns do not fit, the table scrolls.
    double needed = columns.stream().mapToDouble(TableColumn::getMinWidth).sum();
    var shared = view.getColumnResizePolicy();
    view.widthProperty()
        .subscribe(
            width ->
                view.setColumnResizePolicy(
                    width.doubleValue() < needed + 12
                        ? TableView.UNCONSTRAINED_RESIZE_POLICY
                        : shared));
    return view;
  }
}
