package tragus.ui.markup;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tragus.records.cases.Mark.Kind;
import tragus.ui.kit.Controls;
import tragus.ui.kit.Values;

/** The tools for marking up, with their keys. */
public final class MarkBar extends HBox {
  private record Tool(Kind kind, String name, Feather icon, KeyCode key) {}

  private static final List<Tool> TOOLS =
      List.of(
          new Tool(Kind.PAIR, "Pair", Feather.CROSSHAIR, KeyCode.P),
          new Tool(Kind.ARROW, "Arrow", Feather.ARROW_UP_RIGHT, KeyCode.A),
          new Tool(Kind.OUTLINE, "Outline", Feather.HEXAGON, KeyCode.O),
          new Tool(Kind.LABEL, "Label", Feather.TYPE, KeyCode.L),
          new Tool(Kind.DETAIL, "Detail", Feather.ZOOM_IN, KeyCode.D));

  private final ObservableValue<@Nullable Markup> markup;
  private Subscription watching = Subscription.EMPTY;

  public MarkBar(ObservableValue<@Nullable Markup> markup) {
    super(6);
    this.markup = markup;
    setAlignment(Pos.CENTER_LEFT);
    getStyleClass().add("mark-bar");
    Controls.when(Values.part(markup, now -> !now.isLocked(), false), this);
    markup.subscribe(this::fill);
  }

  /** Returns whether the key was one of the mark-up's. */
  public boolean answer(KeyEvent key) {
    Markup now = markup.getValue();
    if (now == null || now.isLocked()) {
      return false;
    }
    if (key.isShortcutDown()) {
      return undoes(key, now);
    }
    Optional<Tool> tool = TOOLS.stream().filter(one -> one.key == key.getCode()).findFirst();
    if (tool.isPresent() || (key.getCode() == KeyCode.ESCAPE && now.tool.get() != null)) {
      choose(now, tool.map(Tool::kind).orElse(null));
      return true;
    }
    boolean removes =
        (key.getCode() == KeyCode.DELETE || key.getCode() == KeyCode.BACK_SPACE)
            && now.selected.get() >= 0;
    if (removes) {
      now.remove(now.selected.get());
    }
    return removes;
  }

  private static boolean undoes(KeyEvent key, Markup now) {
    if (key.getCode() == KeyCode.Z && !key.isShiftDown()) {
      now.undo();
    } else if (key.getCode() == KeyCode.Z || key.getCode() == KeyCode.Y) {
      now.redo();
    }
    return key.getCode() == KeyCode.Z || key.getCode() == KeyCode.Y;
  }

  /** An outline that has its corners is kept when the tool is put down. */
  private static void choose(Markup now, @Nullable Kind kind) {
    now.finish();
    now.tool.set(now.tool.get() == kind ? null : kind);
  }

  private void fill(@Nullable Markup now) {
    watching.unsubscribe();
    watching = Subscription.EMPTY;
    getChildren().clear();
    if (now == null) {
      return;
    }
    for (Tool tool : TOOLS) {
      var button =
          Controls.named(
              "tool-" + tool.kind.spelling(),
              Controls.styled(new ToggleButton(tool.name, new FontIcon(tool.icon)), Styles.SMALL));
      button.setMinWidth(USE_PREF_SIZE);
      button.setOnAction(_ -> choose(now, tool.kind));
      watching = watching.and(now.tool.subscribe(kind -> button.setSelected(kind == tool.kind)));
      getChildren()
          .add(Controls.hinted(button, tool.kind.label() + " (" + tool.key.getName() + ")"));
    }
    Button undo =
        Controls.named("undo", Controls.iconButton("Undo", Feather.ROTATE_CCW, now::undo));
    Button redo = Controls.named("redo", Controls.iconButton("Redo", Feather.ROTATE_CW, now::redo));
    undo.disableProperty().bind(Bindings.isEmpty(now.done).and(now.begun.isNull()));
    redo.disableProperty().bind(Bindings.isEmpty(now.undone));
    getChildren().addAll(undo, redo);
  }
}
