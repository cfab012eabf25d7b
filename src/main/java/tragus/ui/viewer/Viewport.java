package tragus.ui.viewer;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/** Zoom, pan and the cursor's place. Viewers that share one move together. */
public final class Viewport {
  /** Null while each viewer fits its picture. */
  final ObjectProperty<@Nullable Gaze> gaze = new SimpleObjectProperty<>();

  final ObjectProperty<@Nullable Point2D> pointer = new SimpleObjectProperty<>();

  public void fit() {
    gaze.set(null);
  }

  /** Where the cursor is, or null while it is over none of the viewers. */
  public ReadOnlyObjectProperty<@Nullable Point2D> pointer() {
    return pointer;
  }
}
