package tragus.ui.viewer;

import javafx.geometry.BoundingBox;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import javafx.scene.transform.Affine;
import javafx.scene.transform.NonInvertibleTransformException;
import tragus.report.pdf.VectorGraphics;

/** Draws in a picture's pixels, with lines and handles that keep their size at any zoom. */
public final class OverlayGraphics {
  /** Stands out on skin, paper and every surface type, and to colour-blind eyes. */
  public static final Color MARK = Color.web("#22e0ff");

  private static final Color HALO = Color.rgb(0, 0, 0, 0.65);
  private static final double SMOOTH_BELOW_ZOOM = 4;

  private final GraphicsContext g;
  private final Affine toScreen;

  public OverlayGraphics(GraphicsContext g, Affine toScreen) {
    this.g = g;
    this.toScreen = toScreen;
  }

  /** Screen units for each pixel of the picture. */
  public double zoom() {
    return Math.hypot(toScreen.getMxx(), toScreen.getMyx());
  }

  /** Draws in screen units, as a report draws in points. */
  public VectorGraphics onScreen() {
    return new CanvasPen(g);
  }

  public Point2D toScreen(Point2D point) {
    return toScreen.transform(point);
  }

  public void box(double left, double top, double width, double height, Color line, Color fill) {
    Point2D from = toScreen.transform(left, top);
    Point2D to = toScreen.transform(left + width, top + height);
    double x = Math.floor(from.getX());
    double y = Math.floor(from.getY());
    double across = Math.floor(to.getX()) - x;
    double down = Math.floor(to.getY()) - y;
    g.setFill(fill);
    g.fillRect(x, y, across, down);
    g.setLineWidth(1);
    g.setStroke(line);
    g.strokeRect(x + 0.5, y + 0.5, across, down);
  }

  public void line(Point2D start, Point2D end, Color colour) {
    Point2D from = toScreen.transform(start);
    Point2D to = toScreen.transform(end);
    stroke(colour, () -> g.strokeLine(from.getX(), from.getY(), to.getX(), to.getY()));
  }

  /** A ring with an open middle, so that what it marks stays visible. */
  public void handle(Point2D point, Color colour) {
    Point2D at = toScreen.transform(point);
    stroke(
        colour,
        () -> {
          g.strokeOval(at.getX() - 8, at.getY() - 8, 16, 16);
          g.strokeOval(at.getX() - 0.5, at.getY() - 0.5, 1, 1);
        });
  }

  public void cross(Point2D point, Color colour) {
    Point2D at = toScreen.transform(point);
    stroke(
        colour,
        () -> {
          for (int side = -1; side <= 1; side += 2) {
            g.strokeLine(at.getX() + 3 * side, at.getY(), at.getX() + 9 * side, at.getY());
            g.strokeLine(at.getX(), at.getY() + 3 * side, at.getX(), at.getY() + 9 * side);
          }
        });
  }

  /** A word beside a handle, aligned toward it. */
  public void label(Point2D point, String text, TextAlignment toward) {
    Point2D at = toScreen.transform(point).add(toward == TextAlignment.LEFT ? 12 : -12, 4);
    g.setFont(Font.font("Inter", 12));
    g.setTextAlign(toward);
    g.setLineJoin(StrokeLineJoin.ROUND);
    g.setLineWidth(4);
    g.setStroke(HALO);
    g.strokeText(text, at.getX(), at.getY());
    g.setFill(MARK);
    g.fillText(text, at.getX(), at.getY());
  }

  void picture(Mipmap pyramid, double outputScale) {
    var whole = new BoundingBox(0, 0, g.getCanvas().getWidth(), g.getCanvas().getHeight());
    Mipmap.Cut cut = pyramid.cut(inverse(toScreen).transform(whole), zoom() * outputScale);
    if (cut != null) {
      Rectangle2D area = cut.area();
      g.save();
      g.transform(toScreen);
      // Close up, the examiner must see the pixels that there are, not a smooth guess between them.
      g.setImageSmoothing(zoom() < SMOOTH_BELOW_ZOOM);
      g.drawImage(cut.image(), area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight());
      g.restore();
    }
  }

  public static Affine inverse(Affine transform) {
    try {
      return transform.createInverse();
    } catch (NonInvertibleTransformException e) {
      throw new IllegalStateException("A viewer's zoom is never zero", e);
    }
  }

  private void stroke(Color colour, Runnable path) {
    g.setLineWidth(3.5);
    g.setStroke(HALO);
    path.run();
    g.setLineWidth(1.5);
    g.setStroke(colour);
    path.run();
  }
}
