package tragus.ear;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** The weighted correlation of the drawn ear with a relief. */
final class Likeness {
  /** Tells an ear from anything else: all of it counts, and what is missing counts half against. */
  static final Likeness TO_RECOGNISE = new Likeness(_ -> 1, 0.5);

  /** Places one ear alike in all its scans, whether or not hair hides its top. */
  static final Likeness TO_PLACE = new Likeness(up -> Math.clamp((22 - up) / 10, 0.15, 1), 0);

  private static final double SPACING_MM = 1.7;

  /** Added to the relief's mean square, so that a faint pattern in flat noise scores nothing. */
  private static final double SHALLOW = 0.02;

  /** A point of the drawing, from its centre. */
  private record Mark(double back, double up, double weight, double relief) {}

  private final List<Mark> marks = new ArrayList<>();
  private final double missingCounts;

  private Likeness(DoubleUnaryOperator weightByHeight, double missingCounts) {
    this.missingCounts = missingCounts;
    for (double up = -DrawnEar.RADIUS; up <= DrawnEar.RADIUS; up += SPACING_MM) {
      for (double back = -DrawnEar.RADIUS; back <= DrawnEar.RADIUS; back += SPACING_MM) {
        double x = back + DrawnEar.CENTRE_X;
        double y = up + DrawnEar.CENTRE_Y;
        double weight = DrawnEar.weight(x, y) * weightByHeight.applyAsDouble(y);
        if (weight > 0) {
          marks.add(new Mark(back, up, weight, DrawnEar.relief(x, y)));
        }
      }
    }
  }

  double of(Placement at, Relief relief) {
    double backX = at.sceneX(1, 0) - at.x();
    double backY = at.sceneY(1, 0) - at.y();
    double upX = at.sceneX(0, 1) - at.x();
    double upY = at.sceneY(0, 1) - at.y();
    double product = 0;
    double seen = 0;
    double drawn = 0;
    double drawnInAll = 0;
    for (Mark mark : marks) {
      double height =
          relief.at(
              at.x() + mark.back * backX + mark.up * upX,
              at.y() + mark.back * backY + mark.up * upY);
      drawnInAll += mark.weight * mark.relief * mark.relief;
      if (!Double.isNaN(height)) {
        product += mark.weight * mark.relief * height;
        seen += mark.weight * (height * height + SHALLOW);
        drawn += mark.weight * mark.relief * mark.relief;
      }
    }
    return drawn == 0
        ? 0
        : product / Math.sqrt(seen * drawn * Math.pow(drawnInAll / drawn, missingCounts));
  }
}
