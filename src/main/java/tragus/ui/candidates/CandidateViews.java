package tragus.ui.candidates;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import tragus.lab.Lab;
import tragus.records.cases.Decisions;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.ui.cards.Card;
import tragus.ui.cards.CardGrid;
import tragus.ui.cards.Thumbnails;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Place;
import tragus.ui.kit.Tables;
import tragus.ui.kit.Values;
import tragus.ui.kit.WindowContext;

/** The candidates as a grid of pictures or as a table, with one selection and the same keys. */
final class CandidateViews extends StackPane {
  private record Pictured(CandidateList list, Candidate candidate) {}

  private final ReviewModel model;
  private final Thumbnails<Pictured> pictures;
  private final ObservableList<Integer> rows = FXCollections.observableArrayList();
  private final CardGrid grid;
  private final TableView<Integer> table;

  CandidateViews(
      Lab lab,
      WindowContext desk,
      ReviewModel model,
      ObservableValue<Boolean> asTable,
      Runnable writeNote) {
    this.model = model;
    Runnable compare = () -> desk.show(Place.COMPARE);
    pictures =
        new Thumbnails<>(desk.tasks(), key -> lab.results().thumbnail(key.list, key.candidate));
    grid = Controls.named("candidates", new CardGrid(model.selected(), this::fill, compare));
    table = table(compare);
    asTable.subscribe(
        on -> {
          getChildren().setAll(on ? table : grid);
          Platform.runLater(this::requestFocus);
        });
    // A split pane attaches its content only at its first layout, too late for the screen's own
    // request.
    sceneProperty().subscribe((_, _) -> Platform.runLater(this::requestFocus));
    model.shown().subscribe(this::show);
    model
        .decisions()
        .subscribe(
            _ -> {
              grid.refill();
              table.refresh();
            });
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (model.candidate() != null && !key.isShortcutDown()) {
            switch (key.getCode()) {
              case M, SPACE -> model.toggleMark();
              case ENTER -> compare.run();
              case F2 -> writeNote.run();
              default -> {
                return;
              }
            }
            key.consume();
          }
        });
  }

  @Override
  public void requestFocus() {
    getChildren().getFirst().requestFocus();
  }

  private void show(@Nullable ShownList shown) {
    int count = shown == null ? 0 : shown.order().size();
    pictures.clear();
    // Rows that are replaced carry the table's selection over to whoever now has that rank.
    if (rows.size() != count) {
      rows.setAll(IntStream.range(0, count).boxed().toList());
    }
    table.refresh();
    grid.show(count);
  }

  private Subscription fill(Card card, int index) {
    ShownList shown = model.shown().get();
    if (shown == null || index >= shown.order().size()) {
      return Subscription.EMPTY;
    }
    int person = shown.order().get(index).person();
    Decisions made = model.decisions().get();
    String novelty = model.since.get().newcomers().get(person);
    card.corner(shown.place(index) + (novelty == null ? "" : " · " + novelty));
    card.caption(shown.name(index), shown.caption(index));
    boolean noted = made.notes().containsKey(person);
    card.flag(
        made.marked().contains(person)
            ? (noted ? "Marked · Note" : "Marked")
            : noted ? "Note" : "");
    return pictures.request(new Pictured(shown.list(), shown.order().get(index)), card::picture);
  }

  private TableView<Integer> table(Runnable compare) {
    var blind = Values.part(model.shown(), ShownList::blind, false);
    var rank = column("Rank", 50, ShownList::place);
    var score = column("Score", 80, ShownList::score);
    TableView<Integer> view =
        Tables.of(
            rows,
            "Nobody is in this list.",
            List.of(
                rank,
                Tables.nodes("Picture", 60, this::thumbnail),
                column("Person", 220, ShownList::nameAndSubject),
                column(
                    "Sex, age",
                    80,
                    (shown, i) ->
                        shown.blind()
                            ? ""
                            : shown.order().get(i).sexAndAge(shown.list().made().toLocalDate())),
                score,
                column(
                    "New",
                    70,
                    (shown, i) ->
                        model
                            .since
                            .get()
                            .newcomers()
                            .getOrDefault(shown.order().get(i).person(), "")),
                column(
                    "Marked",
                    70,
                    (shown, i) ->
                        model.decisions().get().marked().contains(shown.order().get(i).person())
                            ? "Marked"
                            : ""),
                column(
                    "Note",
                    220,
                    (shown, i) -> model.decisions().get().note(shown.order().get(i).person()))));
    view.setFixedCellSize(50);
    rank.textProperty().bind(blind.map(hidden -> hidden ? "Letter" : "Rank"));
    score.visibleProperty().bind(blind.map(hidden -> !hidden));
    view.getSelectionModel()
        .selectedIndexProperty()
        .subscribe(
            (_, index) -> {
              if (index.intValue() >= 0) {
                model.selected().set(index.intValue());
              }
            });
    model
        .selected()
        .subscribe(
            index -> {
              if (index.intValue() < 0) {
                view.getSelectionModel().clearSelection();
              } else if (view.getSelectionModel().getSelectedIndex() != index.intValue()) {
                view.getSelectionModel().clearAndSelect(index.intValue());
                view.scrollTo(Math.max(0, index.intValue() - 3));
              }
            });
    // With no selection a table counts its first row as focused, so Down would skip rank 1.
    view.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode().isArrowKey() && model.candidate() == null && !rows.isEmpty()) {
            model.selected().set(0);
            key.consume();
          }
        });
    view.setOnMouseClicked(
        click -> {
          if (click.getClickCount() == 2 && model.candidate() != null) {
            compare.run();
          }
        });
    return Controls.styled(view, "edge-to-edge");
  }

  private TableColumn<Integer, String> column(
      String title, double width, BiFunction<ShownList, Integer, String> text) {
    return Tables.column(
        title,
        width,
        index -> {
          ShownList shown = model.shown().get();
          return shown == null || index >= shown.order().size() ? "" : text.apply(shown, index);
        });
  }

  private Node thumbnail(int index) {
    ShownList shown = model.shown().get();
    if (shown == null || index >= shown.order().size()) {
      return new Label();
    }
    return pictures.view(new Pictured(shown.list(), shown.order().get(index)), 44);
  }
}
