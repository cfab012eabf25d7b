package tragus.ui.preparation;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;
import tragus.records.searches.Step;
import tragus.ui.viewer.MouseTool;
import tragus.ui.viewer.Overlay;
import tragus.ui.viewer.OverlayGraphics;

/** The frame of the crop that is being adjusted, with a handle at two corners. */
final class CropTool implements MouseTool, Overlay {
  /** From a pixel's centre to its edge. */
  private static final double HALF = 0.5;

  private final PreparationModel model;
  private boolean topLeft;

  CropTool(PreparationModel model) {
    this.model = model;
  }

  @Override
  public boolean canGrab(Point2D point, double reach) {
    return corners().stream().anyMatch(corner -> corner.distance(point) <= reach);
  }

  @Override
  public void grab(Point2D point) {
    topLeft = corners().getFirst().distance(point) <= corners().getLast().distance(point);
  }

  @Override
  public void drag(Point2D point) {
    model.moveCorner(topLeft, point.getX() + HALF, point.getY() + HALF);
  }

  @Override
  public void paint(OverlayGraphics pen) {
    if (model.step().orElse(null) instanceof Step.Crop crop) {
      pen.box(
          crop.left() - HALF,
          crop.top() - HALF,
          crop.width(),
          crop.height(),
          OverlayGraphics.MARK,
          Color.TRANSPARENT);
      corners().forEach(corner -> pen.handle(corner, OverlayGraphics.MARK));
    }
  }

  private List<Point2D> corners() {
    if (model.step().orElse(null) instanceof Step.Crop crop) {
      var first = new Point2D(crop.left() - HALF, crop.top() - HALF);
      return List.of(first, first.add(crop.width(), crop.height()));
    }
    return List.of();
  }
}
