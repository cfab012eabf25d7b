package tragus.ui.probe;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.TitledPane;
import org.jspecify.annotations.Nullable;
import tragus.core.FieldNames;
import tragus.core.Problem;
import tragus.records.people.Filter;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Options;

/** The optional filters on what a gallery records about its people. */
final class FilterForm {
  private static final String ANY = "Any";

  final ObjectProperty<String> sex = new SimpleObjectProperty<>(ANY);
  final StringProperty age = new SimpleStringProperty("");
  final StringProperty tolerance = new SimpleStringProperty("10");
  final StringProperty date = new SimpleStringProperty("");
  final Options<String> field = new Options<>(name -> name);
  final StringProperty value = new SimpleStringProperty("");

  void offer(List<String> fields) {
    field.offer(
        fields.stream()
            .filter(name -> !Set.of("sex", "birth_date").contains(FieldNames.usual(name)))
            .toList());
  }

  void clear() {
    sex.set(ANY);
    age.set("");
    date.set("");
    value.set("");
  }

  /** A {@link Problem} if something typed cannot be read. */
  Filter filter(@Nullable LocalDate offenceDate) {
    Map<String, List<String>> wanted = new HashMap<>();
    if (!sex.get().equals(ANY)) {
      wanted.put("sex", List.of(sex.get().toLowerCase(Locale.ROOT)));
    }
    String other = field.chosen().get();
    if (other != null && !value.get().isBlank()) {
      wanted.put(other, List.of(value.get().strip()));
    }
    return new Filter(wanted, aged(offenceDate));
  }

  Node view() {
    var pane =
        new TitledPane(
            "",
            Controls.column(
                Controls.field(
                    "Sex", Controls.choice(List.of(ANY, "Female", "Male"), name -> name, sex)),
                Controls.row(
                    Controls.field("Age", Controls.named("age", Controls.input("Any", age))),
                    Controls.field("Give or take", Controls.input("Years", tolerance))),
                Controls.field("On the date", Controls.input("The offence's, or else today", date)),
                Controls.when(
                    field.chosen().isNotNull(),
                    Controls.row(
                        Controls.field("Field", field.box(name -> name)),
                        Controls.growing(Controls.field("Equals", Controls.input("Any", value))))),
                Controls.muted(
                    "People whose value is not recorded are kept. Filters are logged.")));
    // Folded away, a filter left over from the last search must not go unnoticed.
    pane.textProperty()
        .bind(
            sex.isEqualTo(ANY)
                .and(age.isEmpty())
                .and(value.isEmpty())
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
          Integer.parseInt(age.get().strip()),
          Integer.parseInt(tolerance.get().strip()),
          date.get().isBlank() ? null : LocalDate.parse(date.get().strip()),
          offenceDate);
    } catch (NumberFormatException e) {
      throw new Problem("Give the age and its tolerance in whole years, such as 35 and 10.", e);
    } catch (DateTimeParseException e) {
      throw new Problem("Give the date as year, month and day, such as 2024-03-31.", e);
    }
  }
}
