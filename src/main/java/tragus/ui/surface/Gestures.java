package tragus.ui.surface;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.animation.PauseTransition;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.util.Duration;

/** Turns the mouse and keys into moves of the camera and the light. */
final class Gestures {
  private static final double DEGREES_A_PIXEL = 0.4;
  private static final double DEGREES_A_KEY = 10;
  private static final double PAN_A_KEY = 0.012;
  private static final double STEP = 1.2;
  private static final double SLIP = 3;

  private final Region area;
  private final SurfaceViewState state;

  // A wheel has no release, so the fine mesh comes back after a short rest.
  private final PauseTransition rest = new PauseTransition(Duration.millis(200));
  private Point2D last = Point2D.ZERO;
  private boolean dragged;

  private Gestures(Region area, SurfaceViewState state) {
    this.area = area;
    this.state = state;
    rest.setOnFinished(_ -> state.moving.set(false));
  }

  static void install(Region area, SurfaceViewState state, Consumer<Point2D> clicked) {
    var gestures = new Gestures(area, state);
    area.setOnMousePressed(gestures::press);
    area.setOnMouseDragged(gestures::drag);
    area.setOnMouseReleased(
        mouse -> {
          state.moving.set(false);
          if (!gestures.dragged && mouse.getButton() == MouseButton.PRIMARY) {
            clicked.accept(new Point2D(mouse.getX(), mouse.getY()));
          }
        });
    area.setOnScroll(
        scroll -> {
          gestures.zoom(Math.pow(STEP, scroll.getDeltaY() / 40), scroll.getX(), scroll.getY());
          scroll.consume();
        });
    area.setOnZoom(pinch -> gestures.zoom(pinch.getZoomFactor(), pinch.getX(), pinch.getY()));
    area.setFocusTraversable(true);
    area.setOnKeyPressed(key -> gestures.key(key, clicked));
  }

  private void press(MouseEvent mouse) {
    area.requestFocus();
    last = new Point2D(mouse.getX(), mouse.getY());
    dragged = false;
  }

  private void drag(MouseEvent mouse) {
    Point2D by = new Point2D(mouse.getX(), mouse.getY()).subtract(last);
    dragged |= by.magnitude() > SLIP;
    if (!dragged) {
      return;
    }
    last = last.add(by);
    rest.stop();
    state.moving.set(true);
    Point2D degrees = by.multiply(DEGREES_A_PIXEL);
    Orbit orbit = state.orbit().get();
    if (mouse.getButton() != MouseButton.PRIMARY || mouse.isShiftDown()) {
      orbit = orbit.panned(by.getX() / area.getHeight(), by.getY() / area.getHeight());
    } else if (mouse.isShortcutDown() || state.movesLight.get()) {
      orbit = orbit.lit(degrees.getX(), degrees.getY());
    } else {
      orbit = orbit.turned(degrees.getX(), degrees.getY());
    }
    state.orbit().set(orbit);
  }

  private void zoom(double factor, double x, double y) {
    double height = area.getHeight();
    nudge(orbit -> orbit.zoomed(factor, (x - area.getWidth() / 2) / height, y / height - 0.5));
  }

  /** With Shift the arrows pan, and Enter clicks on whatever that has brought to the middle. */
  private void key(KeyEvent key, Consumer<Point2D> clicked) {
    if (key.isShortcutDown()) {
      return;
    }
    switch (key.getCode()) {
      case LEFT -> arrow(key, -1, 0);
      case RIGHT -> arrow(key, 1, 0);
      case UP -> arrow(key, 0, -1);
      case DOWN -> arrow(key, 0, 1);
      case ENTER, SPACE -> clicked.accept(new Point2D(area.getWidth() / 2, area.getHeight() / 2));
      case PLUS, EQUALS, ADD -> nudge(orbit -> orbit.zoomed(STEP, 0, 0));
      case MINUS, SUBTRACT -> nudge(orbit -> orbit.zoomed(1 / STEP, 0, 0));
      case F, DIGIT0 -> state.reset();
      default -> {
        return;
      }
    }
    key.consume();
  }

  private void arrow(KeyEvent key, int right, int down) {
    nudge(
        orbit ->
            key.isShiftDown()
                ? orbit.panned(-right * PAN_A_KEY, -down * PAN_A_KEY)
                : orbit.turned(right * DEGREES_A_KEY, down * DEGREES_A_KEY));
  }

  private void nudge(UnaryOperator<Orbit> move) {
    state.moving.set(true);
    state.orbit().set(move.apply(state.orbit().get()));
    rest.playFromStart();
  }
}
