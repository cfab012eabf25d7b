package tragus.ear;

import tragus.core.Side;

/**
 * The drawn ear laid on a relief.
 *
 * @param x where the drawing's centre lies, in the relief's millimetres
 * @param degrees its turn, clockwise
 * @param likeness how well the two agree, as a correlation
 */
record Placement(double x, double y, double degrees, double scale, Side side, double likeness) {
  private static final double LEAST_SCALE = 0.72;
  private static final double MOST_SCALE = 1.3;

  double canalX() {
    return sceneX(-DrawnEar.CENTRE_X, -DrawnEar.CENTRE_Y);
  }

  double canalY() {
    return sceneY(-DrawnEar.CENTRE_X, -DrawnEar.CENTRE_Y);
  }

  /** Where a point of the drawing, counted from its centre, lies in the relief. */
  double sceneX(double back, double up) {
    double turn = Math.toRadians(degrees);
    return x + scale * (mirror() * back * Math.cos(turn) + up * Math.sin(turn));
  }

  double sceneY(double back, double up) {
    double turn = Math.toRadians(degrees);
    return y + scale * (up * Math.cos(turn) - mirror() * back * Math.sin(turn));
  }

  /** Whether two placements are different readings of a scan, and not one found twice. */
  boolean differsFrom(Placement other) {
    return side != other.side || Math.hypot(x - other.x, y - other.y) > 14;
  }

  /** The best placement nearby, by steps that halve from the first to the last, in millimetres. */
  Placement refined(Relief relief, Likeness measure, double firstStep, double lastStep) {
    Placement best = measured(relief, measure);
    for (double step = firstStep; step >= lastStep; step /= 2) {
      for (int round = 0; round < 8; round++) {
        double before = best.likeness;
        for (int way = 0; way < 8; way++) {
          Placement tried =
              best.moved(way / 2, way % 2 == 0 ? step : -step).measured(relief, measure);
          best = tried.likeness > best.likeness ? tried : best;
        }
        if (best.likeness <= before) {
          break;
        }
      }
    }
    return best;
  }

  /** Changes one of the four parameters by what moves the helix about this far. */
  private Placement moved(int parameter, double millimetres) {
    double[] p = {x, y, degrees, scale};
    p[parameter] += millimetres * new double[] {1, 1, 2.5, 0.04}[parameter];
    return new Placement(p[0], p[1], p[2], Math.clamp(p[3], LEAST_SCALE, MOST_SCALE), side, 0);
  }

  private Placement measured(Relief relief, Likeness measure) {
    return new Placement(x, y, degrees, scale, side, measure.of(this, relief));
  }

  private double mirror() {
    return side == Side.LEFT ? 1 : -1;
  }
}
