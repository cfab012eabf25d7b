package tragus.ear;

import java.util.ArrayList;
import java.util.List;
import tragus.core.Side;

/**
 * The drawn ear laid on a relief.
 *
 * @param x where the drawing's centre lies, in the relief's millimetres
 * @param degrees its turn, clockwise
 * @param likeness the correlation of the two, lowered where surface is missing or too shallow
 */
record Placement(double x, double y, double degrees, double scale, Side side, double likeness) {
  private static final double LEAST_SCALE = 0.72;
  private static final double MOST_SCALE = 1.3;

  /** Added to the relief's mean square, so that a faint pattern in flat noise scores nothing. */
  private static final double SHALLOW = 0.02;

  private static final List<Mark> MARKS = marks();

  /** A point of the drawing, from its centre. */
  private record Mark(double x, double y, double weight, double relief) {}

  private static List<Mark> marks() {
    List<Mark> marks = new ArrayList<>();
    for (double y = -DrawnEar.RADIUS; y <= DrawnEar.RADIUS; y += 1.7) {
      for (double x = -DrawnEar.RADIUS; x <= DrawnEar.RADIUS; x += 1.7) {
        double weight = DrawnEar.weight(x + DrawnEar.CENTRE_X, y + DrawnEar.CENTRE_Y);
        if (weight > 0) {
          double relief = DrawnEar.relief(x + DrawnEar.CENTRE_X, y + DrawnEar.CENTRE_Y);
          marks.add(new Mark(x, y, weight, relief));
        }
      }
    }
    return List.copyOf(marks);
  }

  double canalX() {
    return x - scale * (mirror() * DrawnEar.CENTRE_X * cos() + DrawnEar.CENTRE_Y * sin());
  }

  double canalY() {
    return y - scale * (DrawnEar.CENTRE_Y * cos() - mirror() * DrawnEar.CENTRE_X * sin());
  }

  /** The best placement nearby, by steps that halve from the first to the last, in millimetres. */
  Placement refined(Relief relief, double firstStep, double lastStep) {
    Placement best = moved(relief, 0, 0);
    for (double step = firstStep; step >= lastStep; step /= 2) {
      for (int round = 0; round < 8; round++) {
        double before = best.likeness;
        for (int way = 0; way < 8; way++) {
          Placement tried = best.moved(relief, way / 2, way % 2 == 0 ? step : -step);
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
  private Placement moved(Relief relief, int parameter, double millimetres) {
    double[] p = {x, y, degrees, scale};
    p[parameter] += millimetres * new double[] {1, 1, 2.5, 0.04}[parameter];
    double size = Math.clamp(p[3], LEAST_SCALE, MOST_SCALE);
    double likeness = new Placement(p[0], p[1], p[2], size, side, 0).likenessTo(relief);
    return new Placement(p[0], p[1], p[2], size, side, likeness);
  }

  private double likenessTo(Relief relief) {
    double cos = scale * cos();
    double sin = scale * sin();
    double mirror = mirror();
    double product = 0;
    double seen = 0;
    double drawn = 0;
    double drawnInAll = 0;
    for (Mark mark : MARKS) {
      double across = mirror * mark.x;
      double height = relief.at(x + across * cos + mark.y * sin, y - across * sin + mark.y * cos);
      drawnInAll += mark.weight * mark.relief * mark.relief;
      if (!Double.isNaN(height)) {
        product += mark.weight * mark.relief * height;
        seen += mark.weight * (height * height + SHALLOW);
        drawn += mark.weight * mark.relief * mark.relief;
      }
    }
    // Halfway between ignoring what is hidden and counting it against the placement.
    return drawn == 0 ? 0 : product / Math.sqrt(seen * Math.sqrt(drawn * drawnInAll));
  }

  private double mirror() {
    return side == Side.LEFT ? 1 : -1;
  }

  private double cos() {
    return Math.cos(Math.toRadians(degrees));
  }

  private double sin() {
    return Math.sin(Math.toRadians(degrees));
  }
}
