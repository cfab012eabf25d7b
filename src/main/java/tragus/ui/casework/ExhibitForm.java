package tragus.ui.casework;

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
import tragus.casework.Cases;
import tragus.records.searches.ProbeKind;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Forms;

/** What is said about a file when it is received. */
final class ExhibitForm {
  final ObservableList<@Nullable ProbeKind> kinds =
      FXCollections.observableArrayList(ProbeKind.values());
  final ObjectProperty<@Nullable ProbeKind> kind = new SimpleObjectProperty<>();
  final StringProperty madeBy = new SimpleStringProperty("");
  final StringProperty madeOn = new SimpleStringProperty("");
  final StringProperty detail = new SimpleStringProperty("");
  final StringProperty reference = new SimpleStringProperty("");
  final StringProperty custody = new SimpleStringProperty("");

  /**
   * Starts afresh. No kind is chosen beforehand, since a wrong one would go on record unnoticed.
   */
  void reset() {
    kind.set(null);
    List.of(madeBy, madeOn, detail, reference, custody).forEach(text -> text.set(""));
  }

  Optional<Cases.Description> said() {
    return Optional.ofNullable(kind.get())
        .map(
            chosen ->
                new Cases.Description(
                    chosen,
                    detail.get().strip(),
                    madeBy.get().strip(),
                    madeOn.get().strip(),
                    reference.get().strip(),
                    custody.get().strip()));
  }

  VBox view() {
    var choice =
        Controls.<@Nullable ProbeKind>choice(kinds, one -> one == null ? "" : one.label(), kind);
    choice.setPromptText("Choose one");
    return Controls.column(
        Controls.field("What it is", Controls.named("kind", choice)),
        Forms.pair(
            Forms.input("made-by", "Made by", "Artist or operator", madeBy),
            Forms.input("made-on", "Made on", "Date and time", madeOn)),
        Forms.pair(
            Forms.input("their-reference", "Their reference", "The submitter's", reference),
            Forms.input("custody", "Received from", "Whom, and how", custody)),
        Forms.input("detail", "Detail", "Such as the camera or its band", detail));
  }
}
