package tragus.ui.viewer;

import javafx.geometry.Point2D;

/**
 * What the mouse, or the keyboard's cursor, does on a picture besides panning it. Points are in the
 * picture's pixels.
 */
public interface MouseTool {
  MouseTool NONE = new MouseTool() {};

  /** Whether something can be dragged from here; {@code reach} is a fingertip's width in pixels. */
  default boolean canGrab(Point2D point, double reach) {
    return false;
  }

  default void grab(Point2D point) {}

  default void drag(Point2D point) {}

  /** A press and release, with no drag between them, on nothing that can be grabbed. */
  default void click(Point2D point) {}
}
