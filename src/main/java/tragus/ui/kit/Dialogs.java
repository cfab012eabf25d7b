package tragus.ui.kit;

import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Dialogs that open inside the window, over a dimmed screen. Escape closes them. */
public final class Dialogs {
  private final ObjectProperty<@Nullable Node> open = new SimpleObjectProperty<>();

  /** The buttons stand at the bottom right, and call {@link #close} themselves. */
  public void show(String title, Node content, Node... buttons) {
    HBox actions = Controls.row(buttons);
    actions.setAlignment(Pos.CENTER_RIGHT);
    VBox dialog = Controls.styled(new VBox(Controls.title(title), content, actions), "dialog");
    VBox.setVgrow(content, Priority.ALWAYS);
    dialog.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    open.set(dialog);
  }

  /** Runs the action once the dialog that is open now has gone, by whatever way. */
  public void whenClosed(Runnable action) {
    open.addListener(
        new InvalidationListener() {
          @Override
          public void invalidated(Observable changed) {
            open.removeListener(this);
            action.run();
          }
        });
  }

  public void close() {
    open.set(null);
  }

  public ObjectProperty<@Nullable Node> open() {
    return open;
  }
}
