package tragus.ui.kit;

import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * A message in place, with buttons for the way forward. While its text is empty it takes no room.
 */
public final class Notice extends HBox {
  /** How much a notice matters. */
  public enum Tone {
    INFO("notice-info", Feather.INFO),
    SUCCESS("notice-success", Feather.CHECK_CIRCLE),
    WARNING("notice-warning", Feather.ALERT_TRIANGLE),
    ERROR("notice-error", Feather.ALERT_CIRCLE);

    private final String style;
    private final Feather icon;

    Tone(String style, Feather icon) {
      this.style = style;
      this.icon = icon;
    }
  }

  public Notice(Tone tone, String text, Node... actions) {
    this(tone, new SimpleStringProperty(text), actions);
  }

  public Notice(Tone tone, ObservableValue<String> text, Node... actions) {
    Label label = Controls.text("");
    label.textProperty().bind(text);
    VBox body = Controls.growing(Controls.column(label));
    if (actions.length > 0) {
      body.getChildren().add(Controls.row(actions));
    }
    getStyleClass().addAll("notice", tone.style);
    getChildren().addAll(new FontIcon(tone.icon), body);
    Controls.when(label.textProperty().isNotEmpty(), this);
  }
}
