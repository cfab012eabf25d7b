package tragus.ui.landmarks;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.paint.Color;
import tragus.core.sample.Landmarks;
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
    viewer.add(tool, placement.landmarks(), placement.clicks());
    placement
        .depicted()
        .subscribe(
            shown -> {
              viewport.fit(placement.home());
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
    held = handles.indexOf(Collections.min(handles, Comparator.comparingDouble(point::distance)));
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
    for (Landmarks other : placement.others()) {
      Rectangle2D box = placement.outline(other);
      pen.box(
          box.getMinX(),
          box.getMinY(),
          box.getWidth(),
          box.getHeight(),
          Color.ORANGE,
          Color.TRANSPARENT);
    }
    placement.clicks().get().forEach(click -> pen.handle(click, OverlayGraphics.MARK));
    List<Point2D> handles = placement.handles();
    DisplayedCapture shown = placement.depicted().get();
    Landmarks placed = placement.landmarks().get();
    if (shown != null && placed != null) {
      shown.viewer().handles().paint(placed, handles, pen);
    }
    handles.forEach(handle -> pen.handle(handle, OverlayGraphics.MARK));
  }
}
