package tragus.ui.markup;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tragus.records.cases.Mark;
import tragus.records.cases.Observation;
import tragus.ui.kit.Controls;
import tragus.ui.words.DisplayText;

/**
 * An opinion's marks in words. The selected one can be labelled and tied to a line of the
 * checklist.
 */
public final class MarkList extends VBox {
  private final Markup markup;
  private final List<String> lines;
  private final VBox entries = new VBox(2);
  private final VBox editor = new VBox(4);
  private List<String> listed = List.of();

  public MarkList(Markup markup, List<String> checklist) {
    super(6);
    this.markup = markup;
    lines = Stream.concat(Stream.of(""), checklist.stream()).toList();
    getChildren().addAll(entries, editor);
    markup.marks().subscribe(_ -> list(false));
    markup.selected.subscribe(
        _ -> {
          list(true);
          edit();
        });
  }

  private void list(boolean anyway) {
    List<Mark> marks = markup.marks().get();
    List<String> words =
        IntStream.range(0, marks.size())
            .mapToObj(i -> (i + 1) + ". " + describe(marks.get(i)))
            .toList();
    // A drag changes no word, and must not build the list anew at each step.
    if (words.equals(listed) && !anyway) {
      return;
    }
    listed = words;
    entries.getChildren().clear();
    for (int i = 0; i < words.size(); i++) {
      int number = i;
      var entry = Controls.named("mark-" + (i + 1), new ToggleButton(words.get(i)));
      entry.getStyleClass().setAll("file-entry");
      entry.setMnemonicParsing(false);
      entry.setMaxWidth(Double.MAX_VALUE);
      entry.setSelected(i == markup.selected.get());
      entry.setOnAction(
          _ -> {
            markup.selected.set(markup.selected.get() == number ? -1 : number);
            entries.getChildren().get(number).requestFocus();
          });
      entries.getChildren().add(entry);
    }
    if (words.isEmpty()) {
      entries
          .getChildren()
          .add(
              Controls.muted(
                  markup.isLocked()
                      ? "No marks."
                      : "Choose a tool above the pictures. The marks print as a chart."));
    }
  }

  private void edit() {
    int number = markup.selected.get();
    editor.getChildren().clear();
    if (number < 0 || markup.isLocked()) {
      return;
    }
    Mark mark = markup.marks().get().get(number);
    var label = new SimpleStringProperty(mark.label());
    var line = new SimpleObjectProperty<>(mark.component());
    label.subscribe(
        (before, now) -> markup.describe(number, now, line.get(), before.equals(mark.label())));
    line.subscribe((_, now) -> markup.describe(number, label.get(), now, true));
    var choice =
        Controls.named(
            "mark-line",
            Controls.choice(
                lines,
                one ->
                    one.isEmpty()
                        ? "No line of the checklist"
                        : DisplayText.capitalised(Observation.label(one)),
                line));
    editor
        .getChildren()
        .addAll(
            Controls.named(
                "mark-label", Controls.input("What mark " + (number + 1) + " shows", label)),
            Controls.row(
                Controls.growing(Controls.styled(choice, "compact")),
                Controls.named(
                    "remove-mark",
                    Controls.iconButton(
                        "Remove this mark (Delete)",
                        Feather.TRASH_2,
                        () -> markup.remove(number)))));
  }

  private static String describe(Mark mark) {
    return Stream.of(mark.kind().label(), Observation.label(mark.component()), mark.label())
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(" · "));
  }
}
