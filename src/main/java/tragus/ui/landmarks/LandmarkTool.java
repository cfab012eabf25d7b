package tragus.ui.landmarks;

import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import tragus.core.sample.EarPose;
import tragus.core.sample.Eyes;
import tragus.core.sample.Side;
import tragus.ui.kit.WindowContext;
import tragus.ui.viewer.ImageViewer;
import tragus.ui.viewer.MouseTool;
import tragus.ui.viewer.Overlay;
import tragus.ui.viewer.OverlayGraphics;
import tragus.ui.viewer.Viewport;

/** Draws a placement's handles on its picture, and lets the mouse drag them. */
public final class LandmarkTool implements MouseTool, Overlay {
  private final Placement placement;
  private final Consumer<Point2D> clicked;
  private int held;
  private Point2D grip = Point2D.ZERO;

  private LandmarkTool(Placement placement, Consumer<Point2D> clicked) {
    this.placement = placement;
    this.clicked = clicked;
  }

  /** A viewer of the placement's capture; {@code clicked} hears of clicks once all is placed. */
  public static ImageViewer viewer(
      WindowContext desk, String title, Placement placement, Consumer<Point2D> clicked) {
    var viewport = new Viewport();
    var viewer = new ImageViewer(desk, title, viewport);
    var tool = new LandmarkTool(placement, clicked);
    viewer.use(tool);
    viewer.frame().prompt().bind(placement.request());
    viewer.add(tool, placement.landmarks(), placement.firstEye());
    placement
        .depicted()
        .subscribe(
            shown -> {
              viewport.fit(placement.aroundEar());
              viewer.show(shown == null ? null : shown.plate());
            });
    return viewer;
  }

  @Override
  public boolean canGrab(Point2D point, double reach) {
    return placement.handles().stream().anyMatch(handle -> handle.distance(point) <= reach);
  }

  @Override
  public void grab(Point2D point) {
    List<Point2D> handles = placement.handles();
    held = handles.get(0).distance(point) <= handles.get(1).distance(point) ? 0 : 1;
    grip = handles.get(held).subtract(point);
  }

  @Override
  public void drag(Point2D point) {
    placement.move(held, point.add(grip));
  }

  @Override
  public void click(Point2D point) {
    if (placement.landmarks().get() != null) {
      clicked.accept(point);
    }
    placement.click(point);
  }

  @Override
  public void paint(OverlayGraphics pen) {
    for (Eyes other : placement.others()) {
      Point2D middle = Placement.middle(other);
      double span = other.distance();
      pen.box(
          middle.getX() - span,
          middle.getY() - span,
          2 * span,
          2.6 * span,
          Color.ORANGE,
          Color.TRANSPARENT);
    }
    Point2D first = placement.firstEye().get();
    if (first != null) {
      pen.handle(first, OverlayGraphics.MARK);
    }
    List<Point2D> handles = placement.handles();
    if (placement.landmarks().get() instanceof EarPose pose) {
      Point2D ring = handles.get(1).subtract(handles.get(0)).normalize().multiply(8 / pen.zoom());
      pen.line(handles.get(0).add(ring), handles.get(1).subtract(ring), OverlayGraphics.MARK);
      // The words go toward the face, where they hide nothing of the ear.
      var away = pose.side() == Side.LEFT ? TextAlignment.RIGHT : TextAlignment.LEFT;
      pen.label(handles.get(0), "Canal", away);
      pen.label(handles.get(1), Math.round(pose.degrees()) + "°", away);
    }
    handles.forEach(handle -> pen.handle(handle, OverlayGraphics.MARK));
  }
}
