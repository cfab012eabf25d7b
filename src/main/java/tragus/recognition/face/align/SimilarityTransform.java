package tragus.recognition.face.align;

import tragus.core.sample.Eyes;
import tragus.core.sample.FivePoints;

/** A turn, a scaling and a shift: (u, v) goes to (cos·u − sin·v + x, sin·u + cos·v + y). */
public record SimilarityTransform(double cos, double sin, double x, double y) {
  /** The one that takes one pair of eyes to another. */
  public static SimilarityTransform between(Eyes from, Eyes to) {
    double dx = from.rightX() - from.leftX();
    double dy = from.rightY() - from.leftY();
    double ex = to.rightX() - to.leftX();
    double ey = to.rightY() - to.leftY();
    double cos = (ex * dx + ey * dy) / (dx * dx + dy * dy);
    double sin = (ey * dx - ex * dy) / (dx * dx + dy * dy);
    return new SimilarityTransform(
        cos,
        sin,
        to.leftX() - cos * from.leftX() + sin * from.leftY(),
        to.leftY() - sin * from.leftX() - cos * from.leftY());
  }

  /**
   * The one that takes a template's points to a face's. It is the inverse of the least-squares fit
   * of the face to the template, which is how face networks are given their training pictures.
   */
  public static SimilarityTransform between(FivePoints template, FivePoints face) {
    double[] from = face.coordinates();
    double[] to = template.coordinates();
    double[] fromCentre = centre(from);
    double[] toCentre = centre(to);
    double along = 0;
    double across = 0;
    double squares = 0;
    for (int i = 0; i < from.length; i += 2) {
      double u = from[i] - fromCentre[0];
      double v = from[i + 1] - fromCentre[1];
      along += u * to[i] + v * to[i + 1];
      across += u * to[i + 1] - v * to[i];
      squares += u * u + v * v;
    }
    double cos = along * squares / (along * along + across * across);
    double sin = -across * squares / (along * along + across * across);
    return new SimilarityTransform(
        cos,
        sin,
        fromCentre[0] - cos * toCentre[0] + sin * toCentre[1],
        fromCentre[1] - sin * toCentre[0] - cos * toCentre[1]);
  }

  public double scale() {
    return Math.hypot(cos, sin);
  }

  public FivePoints apply(FivePoints points) {
    double[] xy = points.coordinates();
    for (int i = 0; i < xy.length; i += 2) {
      double u = xy[i];
      xy[i] = cos * u - sin * xy[i + 1] + x;
      xy[i + 1] = sin * u + cos * xy[i + 1] + y;
    }
    return FivePoints.of(xy);
  }

  private static double[] centre(double[] xy) {
    double[] centre = new double[2];
    for (int i = 0; i < xy.length; i++) {
      centre[i % 2] += 2 * xy[i] / xy.length;
    }
    return centre;
  }
}
