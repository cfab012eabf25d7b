package tragus.ui.surface;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.text.TextAlignment;
import tragus.ui.viewer.OverlayGraphics;
import tragus.ui.words.DisplayText;

/** A bar of a round length, true at the depth of the surface's middle. */
record ScaleBar(double millimetres, double pixels) {
  private static final double LONGEST = 110;

  static ScaleBar of(PerspectiveProjection projection) {
    double pixelsPerMm = projection.focal() / projection.distance();
    double most = LONGEST / pixelsPerMm;
    double power = Math.pow(10, Math.floor(Math.log10(most)));
    double length = power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
    return new ScaleBar(length, length * pixelsPerMm);
  }

  /** Draws it leftward from this point. */
  void paint(OverlayGraphics pen, Point2D end) {
    Point2D start = end.subtract(pixels, 0);
    pen.line(start, end, OverlayGraphics.MARK);
    for (Point2D tick : List.of(start, end)) {
      pen.line(tick.add(0, -4), tick.add(0, 4), OverlayGraphics.MARK);
    }
    String length = DisplayText.decimal(millimetres, millimetres < 1 ? 1 : 0);
    pen.label(start, length + " mm", TextAlignment.RIGHT);
  }
}
