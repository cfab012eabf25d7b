package tragus.ui.kit;

import atlantafx.base.theme.Styles;
import java.time.OffsetDateTime;
import java.util.Objects;
import javafx.application.Platform;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import tragus.records.searches.Suitability;
import tragus.ui.jobs.Job;
import tragus.ui.words.DisplayText;

/** What the casework screens build their forms from. */
public final class Forms {
  private static final double DIALOG_WIDTH = 460;

  private Forms() {}

  public static <P extends Parent> P dressed(P view) {
    view.getStylesheets()
        .add(
            Objects.requireNonNull(Forms.class.getResource("/styles/casework.css"))
                .toExternalForm());
    return view;
  }

  public static VBox dialogBody(Node... content) {
    VBox body = dressed(new VBox(10, content));
    body.setPrefWidth(DIALOG_WIDTH);
    return body;
  }

  public static VBox input(String id, String name, String prompt, StringProperty text) {
    return Controls.field(name, Controls.named(id, Controls.input(prompt, text)));
  }

  /** The field of a dialog in which typing starts. */
  public static VBox first(VBox field) {
    field
        .sceneProperty()
        .subscribe((_, _) -> Platform.runLater(field.getChildren().getLast()::requestFocus));
    return field;
  }

  /** Two fields that share a row equally. */
  public static HBox pair(Region left, Region right) {
    left.setPrefWidth(1);
    right.setPrefWidth(1);
    return Controls.row(Controls.growing(left), Controls.growing(right));
  }

  public static TextArea area(String id, String prompt, int rows, StringProperty text) {
    var area = Controls.named(id, new TextArea());
    area.setPromptText(prompt);
    area.setWrapText(true);
    area.setPrefRowCount(rows);
    area.setPrefColumnCount(1);
    area.setMinHeight(Region.USE_PREF_SIZE);
    Controls.tie(area, area.textProperty(), text);
    return area;
  }

  static Label live(ObservableValue<String> text) {
    Label label = Controls.text("");
    label.textProperty().bind(text);
    return label;
  }

  /** A label above its value; nothing if there is no value. */
  public static VBox stated(String name, String value) {
    return Controls.when(
        new SimpleBooleanProperty(!value.isBlank()), Controls.field(name, Controls.text(value)));
  }

  /** A hash that can be selected and copied. */
  public static TextField hash(String value) {
    var field = Controls.styled(new TextField(value), "hash");
    field.setEditable(false);
    return field;
  }

  public static Button small(String id, String text, Runnable action) {
    return Controls.named(id, Controls.styled(Controls.button(text, action), Styles.SMALL));
  }

  public static Button cancel(WindowContext desk) {
    return Controls.button("Cancel", desk.dialogs()::close);
  }

  /** A dialog's main button, which waits while its job runs. */
  public static Button confirm(String text, Job job, Runnable action) {
    Button button =
        Controls.named("confirm", Controls.styled(Controls.button(text, action), Styles.ACCENT));
    button.disableProperty().bind(job.busy());
    return button;
  }

  public static void tell(WindowContext desk, String title, Node... content) {
    VBox body = dialogBody(content);
    var scroll = new ScrollPane(body);
    // A scroll pane measures its content before the text has wrapped.
    scroll.prefViewportHeightProperty().bind(body.heightProperty());
    scroll.setFitToWidth(true);
    scroll.setMaxHeight(460);
    desk.dialogs()
        .show(
            title,
            scroll,
            Controls.named("close", Controls.button("Close", desk.dialogs()::close)));
  }

  public static Label badge(Suitability suitability) {
    return Controls.badge(
        DisplayText.capitalised(suitability.label()),
        switch (suitability) {
          case SUITABLE -> Styles.SUCCESS;
          case LIMITED -> Styles.WARNING;
          case UNSUITABLE -> Styles.DANGER;
          case NOT_ASSESSED -> "plain";
        });
  }

  public static String time(OffsetDateTime time) {
    return DisplayText.time(time.toInstant());
  }
}
