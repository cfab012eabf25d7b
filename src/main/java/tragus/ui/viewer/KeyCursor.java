package tragus.ui.viewer;

import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;

/**
 * Lets the keyboard do what the mouse does on a picture: the arrow keys move a cross, and Enter
 * clicks, takes hold of a handle or lets it go. The cross is in the picture's pixels, so it keeps
 * its place in a zoom.
 */
final class KeyCursor {
  /** Screen units for each press: alone, with Shift and with Alt. */
  private static final double STEP = 6;

  private static final double LONG_STEP = 36;
  private static final double FINE_STEP = 1;

  private @Nullable Point2D place;
  private boolean holding;

  /** Null until a key has been used, and again once the mouse has. */
  @Nullable Point2D place() {
    return place;
  }

  boolean isHolding() {
    return holding;
  }

  void hide() {
    place = null;
    holding = false;
  }

  /**
   * Returns whether the key was one of its own.
   *
   * @param middle of the viewer, where the cross starts
   * @param reach in screen units, within which a handle can be taken
   */
  boolean answer(KeyEvent key, MouseTool tool, Affine toScreen, Point2D middle, double reach) {
    Point2D way =
        switch (key.getCode()) {
          case LEFT -> new Point2D(-1, 0);
          case RIGHT -> new Point2D(1, 0);
          case UP -> new Point2D(0, -1);
          case DOWN -> new Point2D(0, 1);
          default -> Point2D.ZERO;
        };
    boolean acts = key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.SPACE;
    if (way.equals(Point2D.ZERO) && (!acts || place == null)) {
      return false;
    }
    Affine toPicture = OverlayGraphics.inverse(toScreen);
    Point2D from = place == null ? middle : toScreen.transform(place);
    Point2D to =
        toPicture.transform(
            from.add(
                way.multiply(key.isShiftDown() ? LONG_STEP : key.isAltDown() ? FINE_STEP : STEP)));
    place = to;
    if (holding) {
      tool.drag(to);
      holding = !acts;
    } else if (acts) {
      holding = tool.canGrab(to, toPicture.deltaTransform(reach, 0).magnitude());
      if (holding) {
        tool.grab(to);
      } else {
        tool.click(to);
      }
    }
    return true;
  }
}
