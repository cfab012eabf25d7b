package tragus.ui.probe;

import java.time.LocalDate;
import java.time.ZoneId;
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
import tragus.cases.Filter;
import tragus.core.Problem;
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
        fields.stream().filter(name -> !Set.of("sex", "birth_date").contains(name)).toList());
  }

  void clear() {
    sex.set(ANY);
    age.set("");
    date.set("");
    value.set("");
  }

  /** A {@link Problem} if something typed cannot be read. */
  Filter filter() {
    Map<String, String> wanted = new HashMap<>();
    if (!sex.get().equals(ANY)) {
      wanted.put("sex", sex.get().toLowerCase(Locale.ROOT));
    }
    String other = field.chosen().get();
    if (other != null && !value.get().isBlank()) {
      wanted.put(other, value.get().strip());
    }
    return new Filter(wanted, aged());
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
                Controls.field("On the date", Controls.input("Today, or as in 2024-03-31", date)),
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

  private Filter.@Nullable Age aged() {
    if (age.get().isBlank()) {
      return null;
    }
    try {
      return new Filter.Age(
          Integer.parseInt(age.get().strip()),
          Integer.parseInt(tolerance.get().strip()),
          date.get().isBlank()
              ? LocalDate.now(ZoneId.systemDefault())
              : LocalDate.parse(date.get().strip()));
    } catch (NumberFormatException e) {
      throw new Problem("Give the age and its tolerance in whole years, such as 35 and 10.", e);
    } catch (DateTimeParseException e) {
      throw new Problem("Give the date as year, month and day, such as 2024-03-31.", e);
    }
  }
}
