package tragus.ui.viewer;

import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.transform.Affine;

/**
 * Which point lies at the middle of a viewer, and how large things look.
 *
 * @param zoom screen units for each unit of the picture
 */
record ZoomAndCentre(double x, double y, double zoom) {
  private static final double MARGIN = 8;
  private static final double LEAST_ZOOM = 1 / 256.0;
  private static final double MOST_ZOOM = 128;

  static ZoomAndCentre fitting(Rectangle2D area, double width, double height) {
    double zoom =
        Math.min((width - 2 * MARGIN) / area.getWidth(), (height - 2 * MARGIN) / area.getHeight());
    return new ZoomAndCentre(
        area.getMinX() + area.getWidth() / 2,
        area.getMinY() + area.getHeight() / 2,
        Math.clamp(zoom, LEAST_ZOOM, MOST_ZOOM));
  }

  /** Zooms so that what lies at this offset from the viewer's middle stays where it is. */
  ZoomAndCentre zoomed(double factor, Point2D offset) {
    double next = Math.clamp(zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    double shift = 1 / zoom - 1 / next;
    return new ZoomAndCentre(x + offset.getX() * shift, y + offset.getY() * shift, next);
  }

  ZoomAndCentre panned(Point2D by) {
    return new ZoomAndCentre(x - by.getX() / zoom, y - by.getY() / zoom, zoom);
  }

  Affine toScreen(double width, double height) {
    return new Affine(zoom, 0, width / 2 - x * zoom, 0, zoom, height / 2 - y * zoom);
  }
}
