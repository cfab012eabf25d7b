package tragus.ui.candidates;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tragus.records.searches.Candidate;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Values;

/** Who is selected, with their mark and note. */
public final class DecisionBar extends HBox {
  private final ReviewModel model;
  private final Label name = Controls.heading("");
  private final Label summary = Controls.styled(new Label(), Styles.TEXT_MUTED, "hint");
  private final ToggleButton mark = new ToggleButton("Mark", new FontIcon(Feather.FLAG));
  private final TextField note;

  /** {@code backToWork} takes the keyboard back once a note has been entered. */
  public DecisionBar(ReviewModel model, Runnable backToWork, Node... more) {
    super(8);
    this.model = model;
    note = Controls.styled(Controls.input("Note (F2)", model.note), "note");
    note.setOnAction(
        _ -> {
          model.keepNote();
          backToWork.run();
        });
    note.focusedProperty().subscribe((_, _) -> model.keepNote());
    mark.setOnAction(_ -> model.toggleMark());
    mark.setMinWidth(USE_PREF_SIZE);
    Controls.hinted(Controls.styled(mark, "mark"), "Worth a closer comparison (M)");
    var who = new VBox(name, summary);
    who.setPrefWidth(280);
    who.setMinWidth(USE_PREF_SIZE);
    Label ratio = Controls.growing(Controls.named("ratio", Controls.muted("")));
    ratio.textProperty().bind(Values.part(model.shown(), ShownList::ratio, ""));
    HBox tools =
        Controls.growing(
            Controls.row(
                Controls.when(ratio.textProperty().isNotEmpty(), ratio),
                Controls.growing(note),
                mark));
    tools.getChildren().addAll(more);
    tools.getChildren().stream()
        .filter(tool -> !tool.disableProperty().isBound())
        .forEach(tool -> tool.disableProperty().bind(model.selected().lessThan(0)));
    var deciding = Values.part(model.shown(), ShownList::takesDecisions, true);
    Controls.when(deciding, note);
    Controls.when(deciding, mark);
    getStyleClass().add("footer");
    getChildren().addAll(who, tools);
    model.shown().subscribe(_ -> show());
    model.selected().subscribe(_ -> show());
    model.decisions().subscribe(_ -> show());
  }

  public void writeNote() {
    note.requestFocus();
  }

  private void show() {
    ShownList shown = model.shown().get();
    Candidate candidate = model.candidate();
    if (shown == null || candidate == null) {
      name.setText("Nobody is selected");
      summary.setText("Click a picture, or use the arrow keys");
      mark.setSelected(false);
    } else {
      name.setText(shown.name(model.selected().get()));
      summary.setText(shown.summary(model.selected().get()));
      mark.setSelected(model.decisions().get().marked().contains(candidate.person()));
    }
  }
}
