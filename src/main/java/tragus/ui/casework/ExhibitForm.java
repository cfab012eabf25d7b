package tragus.ui.casework;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tragus.cases.Exhibit;
import tragus.core.Modality;
import tragus.service.casework.Cases;
import tragus.ui.kit.Controls;

/** What is said about a file when it is received. */
final class ExhibitForm {
  final ObservableList<Exhibit.@Nullable Kind> kinds =
      FXCollections.observableArrayList(Exhibit.Kind.values());
  final ObjectProperty<Exhibit.@Nullable Kind> kind = new SimpleObjectProperty<>();
  final StringProperty madeBy = new SimpleStringProperty("");
  final StringProperty madeOn = new SimpleStringProperty("");
  final StringProperty detail = new SimpleStringProperty("");

  /** Starts afresh, for a file of which this much is known. */
  void reset(Modality modality) {
    kinds.setAll(
        Arrays.stream(Exhibit.Kind.values()).filter(one -> one.modality() == modality).toList());
    kind.set(Exhibit.Kind.of(modality));
    List.of(madeBy, madeOn, detail).forEach(text -> text.set(""));
  }

  Optional<Cases.Description> said() {
    return Optional.ofNullable(kind.get())
        .map(
            chosen ->
                new Cases.Description(
                    chosen, detail.get().strip(), madeBy.get().strip(), madeOn.get().strip()));
  }

  VBox view() {
    var choice =
        Controls.<Exhibit.@Nullable Kind>choice(kinds, one -> one == null ? "" : one.label(), kind);
    choice.setPromptText("Choose one");
    return Controls.column(
        Controls.field("What it is", Controls.named("kind", choice)),
        Forms.pair(
            Forms.input("made-by", "Made by", "Artist or operator", madeBy),
            Forms.input("made-on", "Made on", "Date and time", madeOn)),
        Forms.input("detail", "Detail", "Such as the camera or its band", detail));
  }
}
