package tragus.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small controls, so that every screen spaces and styles them alike. */
public final class Controls {
  private Controls() {}

  /** A screen: its title and tools in a bar, and the body beneath. */
  public static BorderPane page(String title, Node body, Node... tools) {
    Label name = title(title);
    name.setMinWidth(Region.USE_PREF_SIZE);
    HBox bar = styled(row(name), "page-bar");
    bar.getChildren().addAll(tools);
    return new BorderPane(body, bar, null, null, null);
  }

  /** A scrolling column of sections, for the side of a screen. */
  public static ScrollPane sidebar(Node... sections) {
    var pane = styled(new ScrollPane(styled(new VBox(sections), "sections")), "sidebar");
    pane.setFitToWidth(true);
    pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    return pane;
  }

  public static VBox section(String heading, Node... content) {
    VBox section = styled(column(heading(heading)), "section");
    section.getChildren().addAll(content);
    return section;
  }

  /** A control with its label above it. */
  public static VBox field(String name, Node control) {
    Label label = styled(new Label(name), "field-name");
    label.setLabelFor(control);
    return new VBox(3, label, control);
  }

  /** A name at the left and its value at the right. */
  public static HBox fact(String name, String value) {
    Label label = styled(new Label(name), Styles.TEXT_MUTED);
    label.setMinWidth(Region.USE_PREF_SIZE);
    HBox fact = row(label, spacer(), styled(text(value), "fact-value"));
    fact.setAlignment(Pos.TOP_LEFT);
    return fact;
  }

  public static VBox column(Node... children) {
    return new VBox(8, children);
  }

  public static HBox row(Node... children) {
    var row = new HBox(8, children);
    row.setAlignment(Pos.CENTER_LEFT);
    return row;
  }

  /** The node with a margin round it, filling its place. */
  public static StackPane padded(Node node) {
    return styled(new StackPane(node), "padded");
  }

  public static Region spacer() {
    return growing(new Region());
  }

  /** Takes the room that is left in a row or column. */
  public static <N extends Node> N growing(N node) {
    if (node instanceof Label label) {
      label.setMaxWidth(Double.MAX_VALUE);
    }
    HBox.setHgrow(node, Priority.ALWAYS);
    VBox.setVgrow(node, Priority.ALWAYS);
    return node;
  }

  public static Label title(String text) {
    return styled(new Label(text), "page-title");
  }

  public static Label heading(String text) {
    return styled(new Label(text), "heading");
  }

  /** Text that wraps and is never cut short. */
  public static Label text(String text) {
    var label = new Label(text);
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  public static Label muted(String text) {
    return styled(text(text), Styles.TEXT_MUTED, "hint");
  }

  /** A small coloured tag; the style is one of AtlantaFX's, such as {@link Styles#WARNING}. */
  public static Label badge(String text, String style) {
    Label badge = styled(new Label(text), "badge", "badge-" + style);
    badge.setMinWidth(Region.USE_PREF_SIZE);
    return badge;
  }

  public static Label synthetic() {
    Label badge = badge("Synthetic data", Styles.WARNING);
    badge.setTooltip(
        new Tooltip("These people are invented. Results on them say nothing about real ones."));
    return badge;
  }

  public static Button button(String text, Runnable action) {
    Button button = whole(new Button(text));
    button.setOnAction(_ -> action.run());
    return button;
  }

  public static Button button(String text, Ikon icon, Runnable action) {
    Button button = button(text, action);
    button.setGraphic(new FontIcon(icon));
    return button;
  }

  /** The one button that a screen leads to. */
  public static Button primary(String text, Ikon icon, Runnable action) {
    return styled(button(text, icon, action), Styles.ACCENT);
  }

  public static Button iconButton(String hint, Ikon icon, Runnable action) {
    return hinted(styled(button("", icon, action), Styles.BUTTON_ICON, Styles.FLAT, "tool"), hint);
  }

  public static MenuItem item(String text, Runnable action) {
    var item = new MenuItem(text);
    item.setMnemonicParsing(false);
    item.setOnAction(_ -> action.run());
    return item;
  }

  public static ToggleButton toggle(String text, Ikon icon, Property<Boolean> on) {
    ToggleButton toggle = whole(new ToggleButton(text, new FontIcon(icon)));
    tie(toggle, toggle.selectedProperty(), on);
    return toggle;
  }

  public static CheckBox check(String text, Property<Boolean> on) {
    CheckBox box = whole(new CheckBox(text));
    tie(box, box.selectedProperty(), on);
    return box;
  }

  public static TextField input(String prompt, Property<String> text) {
    var input = new TextField();
    input.setPromptText(prompt);
    tie(input, input.textProperty(), text);
    return input;
  }

  public static <T extends @Nullable Object> ComboBox<T> choice(
      List<T> items, Function<T, String> label, Property<T> chosen) {
    var box =
        new ComboBox<T>(
            items instanceof ObservableList<T> live
                ? live
                : FXCollections.observableArrayList(items));
    box.setConverter(
        new StringConverter<T>() {
          @Override
          public String toString(T item) {
            return item == null ? "" : label.apply(item);
          }

          @Override
          public T fromString(String text) {
            return box.getValue();
          }
        });
    tie(box, box.valueProperty(), chosen);
    box.setMaxWidth(Double.MAX_VALUE);
    return box;
  }

  /** Joined buttons of which one is always down. */
  public static <T> HBox segments(List<T> items, Function<T, String> label, Property<T> chosen) {
    var group = new ToggleGroup();
    var row = styled(new HBox(), "segments");
    for (int i = 0; i < items.size(); i++) {
      T item = items.get(i);
      ToggleButton button = whole(new ToggleButton(label.apply(item)));
      styled(
          button,
          i == 0
              ? Styles.LEFT_PILL
              : i == items.size() - 1 ? Styles.RIGHT_PILL : Styles.CENTER_PILL);
      button.setToggleGroup(group);
      button.setOnAction(
          _ -> {
            button.setSelected(true);
            chosen.setValue(item);
          });
      chosen.subscribe(now -> button.setSelected(item.equals(now)));
      row.getChildren().add(button);
    }
    row.setAlignment(Pos.CENTER_LEFT);
    return row;
  }

  /** Shows the node only while the condition holds; hidden, it takes no room. */
  public static <N extends Node> N when(ObservableValue<Boolean> condition, N node) {
    node.visibleProperty().bind(condition);
    node.managedProperty().bind(node.visibleProperty());
    return node;
  }

  public static <N extends Node> N styled(N node, String... classes) {
    node.getStyleClass().addAll(classes);
    return node;
  }

  /** Gives the node an id, by which styles and tests find it. */
  public static <N extends Node> N named(String id, N node) {
    node.setId(id);
    return node;
  }

  public static <B extends ButtonBase> B hinted(B button, String hint) {
    button.setTooltip(new Tooltip(hint));
    button.setAccessibleText(hint);
    return button;
  }

  private static <B extends ButtonBase> B whole(B button) {
    // An underscore in a person's or a file's name is no shortcut.
    button.setMnemonicParsing(false);
    button.setMinWidth(Region.USE_PREF_SIZE);
    return button;
  }

  /**
   * JavaFX binds both ways weakly, so a value that only has listeners would be collected, and
   * typing then lost.
   */
  static <T extends @Nullable Object> void tie(Node control, Property<T> shown, Property<T> value) {
    shown.bindBidirectional(value);
    control.getProperties().put(Property.class, value);
  }
}
