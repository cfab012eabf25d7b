package tragus.ui.viewer;

import javafx.beans.Observable;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;

/** A canvas that fills its place and is painted once a frame, however often it is asked to be. */
public abstract class ResizableCanvas extends Region {
  private final Canvas canvas = new Canvas();
  private boolean stale = true;

  protected abstract void paint(GraphicsContext g);

  public final void repaint() {
    stale = true;
    setNeedsLayout(true);
  }

  public final void repaintOn(Observable... causes) {
    for (Observable cause : causes) {
      cause.addListener(_ -> repaint());
    }
  }

  final GraphicsContext graphics() {
    return canvas.getGraphicsContext2D();
  }

  /** Device pixels for each screen unit: 2 at 200% scale. */
  protected final double outputScale() {
    return getScene() == null || getScene().getWindow() == null
        ? 1
        : getScene().getWindow().getRenderScaleX();
  }

  @Override
  protected final void layoutChildren() {
    if (canvas.getParent() == null) {
      canvas.setManaged(false);
      getChildren().add(canvas);
    }
    if (stale || canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
      stale = false;
      canvas.setWidth(getWidth());
      canvas.setHeight(getHeight());
      GraphicsContext g = graphics();
      g.clearRect(0, 0, getWidth(), getHeight());
      if (getWidth() >= 1 && getHeight() >= 1) {
        paint(g);
      }
    }
  }
}
