package tragus.recognition.ear;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleBinaryOperator;

/** A weighted correlation of the drawn ear with a relief. */
final class Likeness {
  /** All of the ear, with what is missing counting half against it. */
  static final Likeness WHOLE = new Likeness(DrawnEar::weight, 0.5, false);

  /** Mostly the part that hair reaches last. */
  static final Likeness LOWER = new Likeness(Likeness::lower, 0.5, false);

  /** Places one ear alike in all its scans, whether or not hair hides its top. */
  static final Likeness MEASURED = new Likeness(Likeness::lower, 0, false);

  /** The concha and the folds around it. */
  static final Likeness BOWL = new Likeness(Likeness::bowl, 0.5, true);

  /** The helix and the lobe. */
  static final Likeness RIM =
      new Likeness((x, y) -> DrawnEar.weight(x, y) * (1 - bowl(x, y)), 0.5, true);

  /** The tragus against the canal, which no mere curved edge has. */
  static final Likeness TRAGUS =
      new Likeness(
          (x, y) -> x < 2 ? Math.clamp(4 - 4 * Math.hypot((x - 2) / 16, (y - 3) / 17), 0, 1) : 0,
          0.5,
          true);

  private static final double SPACING_MM = 1.7;

  /** Added to the relief's mean square, so that a faint pattern in flat noise scores nothing. */
  private static final double SHALLOW = 0.02;

  /** A point of the drawing, from its centre. */
  private record Mark(double back, double up, double weight, double relief) {}

  private final List<Mark> marks = new ArrayList<>();
  private final double missingCounts;
  private final boolean centred;

  private Likeness(DoubleBinaryOperator weights, double missingCounts, boolean centred) {
    this.missingCounts = missingCounts;
    this.centred = centred;
    for (double up = -DrawnEar.RADIUS; up <= DrawnEar.RADIUS; up += SPACING_MM) {
      for (double back = -DrawnEar.RADIUS; back <= DrawnEar.RADIUS; back += SPACING_MM) {
        double x = back + DrawnEar.CENTRE_X;
        double y = up + DrawnEar.CENTRE_Y;
        double weight = weights.applyAsDouble(x, y);
        if (weight > 0) {
          marks.add(new Mark(back, up, weight, DrawnEar.relief(x, y)));
        }
      }
    }
  }

  private static double lower(double x, double y) {
    return DrawnEar.weight(x, y) * Math.clamp((22 - y) / 10, 0.15, 1);
  }

  private static double bowl(double x, double y) {
    return Math.clamp(4 - 4 * Math.hypot((x - 3) / 17, (y - 6) / 21), 0, 1);
  }

  double of(Placement at, Relief relief) {
    double backX = at.sceneX(1, 0) - at.x();
    double backY = at.sceneY(1, 0) - at.y();
    double upX = at.sceneX(0, 1) - at.x();
    double upY = at.sceneY(0, 1) - at.y();
    double all = 0;
    double known = 0;
    double seen = 0;
    double drawn = 0;
    double seenSquares = 0;
    double drawnSquares = 0;
    double product = 0;
    for (Mark mark : marks) {
      double height =
          relief.at(
              at.x() + mark.back * backX + mark.up * upX,
              at.y() + mark.back * backY + mark.up * upY);
      all += mark.weight;
      if (!Double.isNaN(height)) {
        known += mark.weight;
        seen += mark.weight * height;
        drawn += mark.weight * mark.relief;
        seenSquares += mark.weight * (height * height + SHALLOW);
        drawnSquares += mark.weight * mark.relief * mark.relief;
        product += mark.weight * mark.relief * height;
      }
    }
    if (known < all / 10) {
      return 0;
    }
    double perMean = centred ? 1 / known : 0;
    double spreads =
        (seenSquares - perMean * seen * seen) * (drawnSquares - perMean * drawn * drawn);
    return (product - perMean * seen * drawn)
        / Math.sqrt(spreads * Math.pow(all / known, missingCounts));
  }
}
