package tragus.demo.synthetic.canvas;

import java.util.Arrays;

/** The points of a curve, given pair by pair where they are formulas rather than numbers. */
public final class Knots {
  private final double[] points;

  private Knots(double... points) {
    this.points = points;
  }

  public static Knots from(double x, double y) {
    return new Knots(x, y);
  }

  public Knots to(double x, double y) {
    double[] longer = Arrays.copyOf(points, points.length + 2);
    longer[points.length] = x;
    longer[points.length + 1] = y;
    return new Knots(longer);
  }

  public Spline curve() {
    return Spline.through(points);
  }

  /** The loop whose right half these are; they begin and end on X = 0. */
  public Spline symmetric() {
    Knots whole = this;
    for (int i = points.length - 4; i > 0; i -= 2) {
      whole = whole.to(-points[i], points[i + 1]);
    }
    return Spline.loop(whole.points);
  }
}
