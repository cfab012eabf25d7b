package tragus.ui.viewer;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** Zoom, pan and the cursor's place. Viewers that share one move together. */
public final class Viewport {
  /** Null while each viewer fits its picture. */
  final ObjectProperty<@Nullable ZoomAndCentre> zoomAndCentre = new SimpleObjectProperty<>();

  /** Where the cursor is, or null while it is over none of the viewers. */
  public final ObjectProperty<@Nullable Point2D> pointer = new SimpleObjectProperty<>();

  /** What is fitted in place of the whole picture, if anything. */
  final ObjectProperty<@Nullable Rectangle2D> detail = new SimpleObjectProperty<>();

  public void fit() {
    fit(null);
  }

  public void fit(@Nullable Rectangle2D area) {
    detail.set(area);
    zoomAndCentre.set(null);
  }
}
