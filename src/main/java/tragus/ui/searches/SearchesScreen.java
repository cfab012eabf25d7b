package tragus.ui.searches;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import tragus.casework.watch.Watches;
import tragus.lab.Lab;
import tragus.records.searches.CandidateList;
import tragus.records.searches.SearchedProbe;
import tragus.search.SearchHistory;
import tragus.ui.cards.Thumbnails;
import tragus.ui.jobs.Job;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;
import tragus.ui.kit.JobBar;
import tragus.ui.kit.Notice;
import tragus.ui.kit.Screen;
import tragus.ui.kit.Tables;
import tragus.ui.kit.WindowContext;
import tragus.ui.words.DisplayText;

/** The alerts, the open searches, the probes that may be linked, and every search that was made. */
public final class SearchesScreen implements Screen {
  private static final int MOST_LISTED = 1000;

  private enum Part {
    HISTORY,
    ALERTS,
    OPEN,
    LINKS
  }

  private final Lab lab;
  private final WindowContext desk;
  private final ObjectProperty<Part> part = new SimpleObjectProperty<>(Part.HISTORY);
  private final ObservableList<CandidateList> history = FXCollections.observableArrayList();
  private final ObservableList<Watches.Alert> alerts = FXCollections.observableArrayList();
  private final ObservableList<Watches.Standing> open = FXCollections.observableArrayList();
  private final StringProperty chance = new SimpleStringProperty("");
  private final StringProperty problems = new SimpleStringProperty("");
  private final Thumbnails<SearchedProbe> probes;
  private final Job job;
  private final Job checking;
  private final Node page;

  public SearchesScreen(Lab lab, WindowContext desk) {
    this.lab = lab;
    this.desk = desk;
    job = desk.tasks().job();
    checking = desk.tasks().job();
    probes = new Thumbnails<>(desk.tasks(), probe -> lab.results().open(probe).thumbnail());
    var body = Controls.growing(new BorderPane());
    var sought = new SimpleStringProperty("");
    part.subscribe(
        now ->
            body.setCenter(
                switch (now) {
                  case HISTORY -> history(sought);
                  case ALERTS -> alerts();
                  case OPEN -> open();
                  case LINKS -> new LinksPane(lab, desk);
                }));
    Label odds = Controls.muted("");
    odds.textProperty().bind(chance);
    page =
        Controls.page(
            "Searches",
            new VBox(
                new JobBar(job),
                new JobBar(checking),
                new Notice(Notice.Tone.WARNING, problems),
                body,
                Controls.when(
                    part.map(now -> now == Part.ALERTS || now == Part.OPEN),
                    Controls.styled(Controls.row(odds), "footer"))),
            Controls.named(
                "parts",
                Controls.segments(
                    List.of(Part.values()),
                    one -> DisplayText.capitalised(one.name().toLowerCase(Locale.ROOT)),
                    part)),
            Controls.when(
                part.isEqualTo(Part.HISTORY),
                Controls.named("find-search", Controls.input("Find a file or a case", sought))));
  }

  @Override
  public Node view() {
    return page;
  }

  @Override
  public void refresh() {
    read(true);
  }

  /** What is on record shows at once, since comparing new enrolments can take long. */
  private void read(boolean thenCheck) {
    record Read(
        boolean checkDue,
        List<CandidateList> history,
        List<Watches.Alert> alerts,
        List<Watches.Standing> open) {}
    job.load(
        () ->
            new Read(
                lab.watches().isCheckDue(),
                lab.results().newest(MOST_LISTED),
                lab.watches().alerts(),
                lab.watches().open()),
        read -> {
          boolean news =
              read.alerts.stream().anyMatch(alert -> !alert.reviewed() && !alerts.contains(alert));
          if (!read.checkDue) {
            problems.set("");
          } else if (thenCheck) {
            check();
          }
          history.setAll(read.history);
          alerts.setAll(read.alerts);
          open.setAll(read.open);
          chance.set(Watches.chanceInWords(read.open));
          if (news) {
            part.set(Part.ALERTS);
          }
        });
  }

  private void check() {
    checking.follow(
        () -> lab.watches().checkIfFree(desk.tasks().unlisted()),
        checked -> {
          problems.set(String.join("\n", checked.problems()));
          read(false);
        });
  }

  private Node history(StringProperty sought) {
    var shown = new FilteredList<>(history);
    shown
        .predicateProperty()
        .bind(
            sought.map(
                text ->
                    list ->
                        (files(list) + " " + caseOf(list))
                            .toLowerCase(Locale.ROOT)
                            .contains(text.strip().toLowerCase(Locale.ROOT))));
    return table(
        "history",
        shown,
        "No search has been made.",
        list -> list,
        Tables.column("Gallery", 110, list -> list.gallery().name()),
        Tables.column("By", 110, CandidateList::examiner),
        Tables.column("Made", 130, list -> Forms.time(list.made())));
  }

  /** Whom an alert is about is left to its list, which knows what a blind review must hide. */
  private Node alerts() {
    return table(
        "alerts",
        alerts,
        "No alert. Keep a search open from its list of candidates.",
        Watches.Alert::list,
        Tables.column("Kept open", 90, alert -> "Search " + alert.raised().watched()),
        Tables.column("For", 110, Watches.Alert::examiner),
        Tables.column("Raised", 130, alert -> Forms.time(alert.list().made())),
        Tables.column("By chance", 80, alert -> SearchHistory.expected(alert.raised().byChance())),
        Tables.column("State", 100, alert -> alert.reviewed() ? "Reviewed" : "To review"));
  }

  private Node open() {
    return table(
        "open-searches",
        open,
        "No search is kept open. Keep one open from its list of candidates.",
        one -> one.watch().list(),
        Tables.column("For", 110, one -> one.watch().examiner()),
        Tables.column("Until", 100, one -> one.watch().until() + (one.behind() ? ", behind" : "")),
        Tables.column("Enrolled since", 100, one -> DisplayText.number(one.enrolledSince())),
        Tables.column("Alerts", 60, one -> DisplayText.number(one.alerts())),
        Tables.column("By chance", 80, one -> SearchHistory.expected(one.byChance())));
  }

  /** Every table starts with the search, its probe, its file and its case. Enter opens a row. */
  @SafeVarargs
  private <R> Node table(
      String id,
      ObservableList<R> rows,
      String whenEmpty,
      Function<R, CandidateList> list,
      TableColumn<R, ?>... more) {
    List<TableColumn<R, ?>> columns =
        new ArrayList<>(
            List.of(
                Tables.column("No.", 100, row -> DisplayText.capitalised(list.apply(row).title())),
                Tables.nodes(
                    "Probe", 56, row -> probes.view(list.apply(row).probes().getFirst(), 44)),
                Tables.column("File", 190, row -> files(list.apply(row))),
                Tables.column("Case", 100, row -> caseOf(list.apply(row)))));
    for (TableColumn<R, ?> column : more) {
      columns.add(column);
    }
    columns.add(
        Tables.nodes(
            "",
            70,
            row ->
                Forms.small(
                    "open-search-" + list.apply(row).id(),
                    "Open",
                    () -> desk.open(list.apply(row)))));
    TableView<R> table = Controls.styled(Tables.of(rows, whenEmpty, columns), "edge-to-edge");
    table.setFixedCellSize(50);
    table.setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.ENTER && !table.getSelectionModel().isEmpty()) {
            desk.open(list.apply(table.getSelectionModel().getSelectedItem()));
          }
        });
    return Controls.named(id, table);
  }

  static String files(CandidateList list) {
    return list.files().stream()
        .map(probe -> probe.original().fileName())
        .distinct()
        .collect(Collectors.joining(" + "));
  }

  static String caseOf(CandidateList list) {
    return Objects.requireNonNullElse(list.caseId(), "");
  }
}
