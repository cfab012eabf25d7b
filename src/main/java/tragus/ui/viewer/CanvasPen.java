package tragus.ui.viewer;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import tragus.report.pdf.VectorGraphics;

/** Lets the window draw a chart with the code that draws it in a report. */
public final class CanvasPen implements VectorGraphics {
  private final GraphicsContext g;

  public CanvasPen(GraphicsContext g) {
    this.g = g;
    g.setLineCap(StrokeLineCap.BUTT);
    g.setLineJoin(StrokeLineJoin.ROUND);
  }

  public static Color colour(int argb) {
    return Color.rgb(argb >> 16 & 255, argb >> 8 & 255, argb & 255, (argb >>> 24) / 255.0);
  }

  @Override
  public void line(double[] x, double[] y, int argb, double width, double... dashes) {
    g.setStroke(colour(argb));
    g.setLineWidth(width);
    g.setLineDashes(dashes);
    g.strokePolyline(x, y, x.length);
  }

  @Override
  public void fill(double[] x, double[] y, int argb) {
    g.setFill(colour(argb));
    g.fillPolygon(x, y, x.length);
  }

  @Override
  public void text(String text, double x, double y, double size, int argb) {
    g.setFill(colour(argb));
    g.setFont(font(size));
    g.setTextAlign(TextAlignment.LEFT);
    g.fillText(text, x, y);
  }

  @Override
  public void textUpward(String text, double x, double y, double size, int argb) {
    g.save();
    g.translate(x, y);
    g.rotate(-90);
    text(text, 0, 0, size, argb);
    g.restore();
  }

  @Override
  public double width(String text, double size) {
    var probe = new Text(text);
    probe.setFont(font(size));
    return probe.getLayoutBounds().getWidth();
  }

  private static Font font(double size) {
    return Font.font("Inter", size);
  }
}
