package tragus.ui.surface;

import java.util.function.UnaryOperator;
import javafx.geometry.Point2D;
import tragus.report.pdf.VectorGraphics;

/** Something that is placed on a surface and drawn over it. Points are the pixels of its scan. */
public interface SurfaceTool {
  /** Returns whether it took the click. */
  boolean click(Point2D pixel);

  void paint(VectorGraphics pen, UnaryOperator<Point2D> onScreen);
}
