package tragus.ui.probe;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import javafx.scene.Node;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tragus.core.FieldNames;
import tragus.core.Problem;
import tragus.records.people.Filter;
import tragus.ui.kit.Controls;
import tragus.ui.words.DisplayText;

/** The optional filters on what a gallery records about its people. */
final class FilterForm {
  private static final String ANY = "Any";

  final ObjectProperty<String> sex = new SimpleObjectProperty<>(ANY);
  final StringProperty age = new SimpleStringProperty("");
  final StringProperty tolerance = new SimpleStringProperty("");
  final StringProperty date = new SimpleStringProperty("");

  /** What is wanted of each of the gallery's other fields. */
  final ObservableMap<String, StringProperty> values = FXCollections.observableMap(new TreeMap<>());

  private final BooleanProperty anyValue = new SimpleBooleanProperty();

  void offer(List<String> fields) {
    List<String> others =
        fields.stream()
            .filter(name -> !Set.of("sex", "birth_date").contains(FieldNames.usual(name)))
            .toList();
    values.keySet().retainAll(others);
    others.stream()
        .filter(name -> !values.containsKey(name))
        .forEach(
            name -> {
              var value = new SimpleStringProperty("");
              value.subscribe((_, _) -> noteUse());
              values.put(name, value);
            });
    noteUse();
  }

  private void noteUse() {
    anyValue.set(values.values().stream().anyMatch(value -> !value.get().isBlank()));
  }

  void clear() {
    sex.set(ANY);
    age.set("");
    date.set("");
    tolerance.set("");
    values.values().forEach(value -> value.set(""));
  }

  /** A {@link Problem} if something typed cannot be read. */
  Filter filter(@Nullable LocalDate offenceDate) {
    Map<String, List<String>> wanted = new HashMap<>();
    if (!sex.get().equals(ANY)) {
      wanted.put("sex", List.of(sex.get().toLowerCase(Locale.ROOT)));
    }
    values.forEach(
        (field, value) -> {
          if (!value.get().isBlank()) {
            wanted.put(field, Stream.of(value.get().split(";")).map(String::strip).toList());
          }
        });
    return new Filter(wanted, aged(offenceDate));
  }

  Node view() {
    VBox others = Controls.column();
    Runnable list =
        () ->
            others
                .getChildren()
                .setAll(
                    values.entrySet().stream()
                        .map(
                            field ->
                                Controls.field(
                                    DisplayText.capitalised(field.getKey()),
                                    Controls.named(
                                        "filter-" + field.getKey(),
                                        Controls.input("Any", field.getValue()))))
                        .toList());
    values.subscribe(list);
    list.run();
    var pane =
        new TitledPane(
            "",
            Controls.column(
                Controls.field(
                    "Sex", Controls.choice(List.of(ANY, "Female", "Male"), name -> name, sex)),
                Controls.row(
                    Controls.field(
                        "Age", Controls.named("age", Controls.input("35, or 30-40", age))),
                    Controls.field("Give or take", Controls.input("10; a range 0", tolerance))),
                Controls.field("On the date", Controls.input("The offence's, or else today", date)),
                others,
                Controls.muted(
                    "A range such as 170-180 will do, and so will several values with semicolons between. People whose value is not recorded are kept. Filters are logged.")));
    // Folded away, a filter left over from the last search must not go unnoticed.
    pane.textProperty()
        .bind(
            sex.isEqualTo(ANY)
                .and(age.isEmpty())
                .and(anyValue.not())
                .map(off -> off ? "Filters: none" : "Filters: in use"));
    pane.setExpanded(false);
    pane.setAnimated(false);
    return Controls.styled(pane, "folded");
  }

  private Filter.@Nullable Age aged(@Nullable LocalDate offenceDate) {
    if (age.get().isBlank()) {
      return null;
    }
    try {
      return Filter.Age.of(
          age.get(),
          tolerance.get().isBlank() ? null : Integer.valueOf(tolerance.get().strip()),
          date.get().isBlank() ? null : LocalDate.parse(date.get().strip()),
          offenceDate);
    } catch (NumberFormatException e) {
      throw new Problem("Give the age's tolerance in whole years, such as 10.", e);
    } catch (DateTimeParseException e) {
      throw new Problem("Give the date as year, month and day, such as 2024-03-31.", e);
    }
  }
}
