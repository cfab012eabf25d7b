package tragus.recognition.ear.locate;

import java.util.List;
import tragus.core.sample.Raster;
import tragus.recognition.ear.preprocess.MillimetreGrid;

/**
 * The left ear that the locator looks for, drawn as ten curved ridges and grooves. The canal is at
 * zero, X runs toward the back of the head and Y upward, in millimetres.
 */
final class ShapeTemplate {
  static final double CENTRE_X = 10;
  static final double CENTRE_Y = 5;

  /** No part of the shape template counts beyond this distance from its centre. */
  static final double RADIUS = 36;

  private static final List<Fold> FOLDS =
      List.of(
          new Fold(-9, -2, -6, 3, -4, 8, 2.5, 1.4), // tragus
          new Fold(-8, -3, -2, 2, 5, 13, 3.1, -1.1), // canal and notch
          new Fold(6, 2, 10, 9, 5, 22, 2.3, -1.1), // concha
          new Fold(1, 9, -1, 28, 12, 36, 2.3, 1.1), // helix, rising
          new Fold(17, 34, 24, 23, 24, 7, 2.3, 0.9), // helix, falling
          new Fold(0, -17, 16, 2, 8, 18, 4.8, 1), // lobe and antihelix
          new Fold(-2, 10, 2, 25, 7, 27, 3.8, -0.8), // fossa
          new Fold(27, 7, 15, -18, -9, -12, 3, -0.3), // the drop around the lobe,
          new Fold(27, 16, 18, -9, -2, -27, 1.9, -1.1), // behind the helix
          new Fold(3, 40, 20, 35, 27, 20, 2, -0.6)); // and above it

  private static final MillimetreGrid GRID = new MillimetreGrid(-28, 43, 1, 77, 77);
  private static final Raster PICTURE =
      Raster.of(
          GRID.columns(),
          GRID.rows(),
          (c, r) -> FOLDS.stream().mapToDouble(s -> s.at(GRID.x(c), GRID.y(r))).sum());

  private ShapeTemplate() {}

  /** What {@link LocalRelief} would show at this place. */
  static double relief(double x, double y) {
    return PICTURE.between(GRID.column(x), GRID.row(y));
  }

  /** How much a place counts: fully on the ear, fading to nothing around it. */
  static double weight(double x, double y) {
    double across = (x - CENTRE_X) / 27;
    double along = (y - CENTRE_Y) / RADIUS;
    return Math.clamp(4 * (1 - Math.sqrt(across * across + along * along)), 0, 1);
  }

  /** A parabola from (x0, y0) through (x1, y1) to (x2, y2), with a Gaussian cross-section. */
  private record Fold(int x0, int y0, int x1, int y1, int x2, int y2, double width, double height) {
    private static final int STEPS = 32;

    double at(double x, double y) {
      double least = Double.POSITIVE_INFINITY;
      for (int step = 0; step <= STEPS; step++) {
        double t = (double) step / STEPS;
        double dx = x - along(x0, x1, x2, t);
        double dy = y - along(y0, y1, y2, t);
        least = Math.min(least, dx * dx + dy * dy);
      }
      return height * Math.exp(-least / (2 * width * width));
    }

    private static double along(int start, int middle, int end, double t) {
      return start * (1 - t) * (1 - 2 * t) + 4 * middle * t * (1 - t) + end * t * (2 * t - 1);
    }
  }
}
