package tragus.ui.kit;

import java.util.List;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.ComboBox;
import org.jspecify.annotations.Nullable;

/** A choice among things that come and go, which keeps to the chosen one while it is on offer. */
public final class Options<T> {
  private final ObservableList<T> items = FXCollections.observableArrayList();
  private final ObjectProperty<@Nullable T> chosen = new SimpleObjectProperty<>();
  private final Function<T, ?> identity;
  private boolean offering;

  /** Two items of one identity are the same thing, perhaps in a newer state. */
  public Options(Function<T, ?> identity) {
    this.identity = identity;
  }

  /** If the chosen one is gone, the first takes its place. */
  public void offer(List<T> offered) {
    if (offered.equals(items)) {
      return;
    }
    T before = chosen.get();
    offering = true;
    items.setAll(offered);
    offering = false;
    chosen.set(
        offered.stream()
            .filter(item -> before != null && identity.apply(item).equals(identity.apply(before)))
            .findFirst()
            .orElse(offered.isEmpty() ? null : offered.getFirst()));
  }

  public void choose(Object wanted) {
    items.stream()
        .filter(item -> identity.apply(item).equals(wanted))
        .findFirst()
        .ifPresent(chosen::set);
  }

  public ObservableList<T> items() {
    return items;
  }

  /** Null only while nothing is on offer. */
  public ObjectProperty<@Nullable T> chosen() {
    return chosen;
  }

  public ComboBox<T> box(Function<T, String> label) {
    ComboBox<T> box = Controls.choice(items, label, new SimpleObjectProperty<>());
    // A combo box drops its value while its items are replaced, which is no choice of the user's.
    box.valueProperty()
        .subscribe(
            (_, picked) -> {
              if (!offering && picked != null) {
                chosen.set(picked);
              }
            });
    chosen.subscribe(now -> box.setValue(now));
    items.subscribe(() -> Platform.runLater(() -> box.setValue(chosen.get())));
    return box;
  }
}
