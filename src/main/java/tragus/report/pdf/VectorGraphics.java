package tragus.report.pdf;

/** Draws on a page or a screen, in points from the top left and colours as 0xAARRGGBB. */
public interface VectorGraphics {
  /** A line through the points, solid unless the lengths of its dashes and gaps are given. */
  void line(double[] x, double[] y, int argb, double width, double... dashes);

  void fill(double[] x, double[] y, int argb);

  /** One line of text from the left end of its baseline. */
  void text(String text, double x, double y, double size, int argb);

  /** The same, reading upward. */
  void textUpward(String text, double x, double y, double size, int argb);

  double width(String text, double size);

  default void rule(double x1, double y1, double x2, double y2, int argb, double width) {
    line(new double[] {x1, x2}, new double[] {y1, y2}, argb, width);
  }

  default void box(double x, double y, double width, double height, int argb) {
    fill(
        new double[] {x, x + width, x + width, x},
        new double[] {y, y, y + height, y + height},
        argb);
  }
}
