package tragus.recognition.ear.locate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleBinaryOperator;

/** A weighted correlation of the shape template with a relief. */
final class TemplateCorrelation {
  /** All of the ear, with what is missing counting half against it. */
  static final TemplateCorrelation WHOLE =
      new TemplateCorrelation(ShapeTemplate::weight, 0.5, false);

  /** Mostly the part that hair reaches last. */
  static final TemplateCorrelation LOWER =
      new TemplateCorrelation(TemplateCorrelation::lower, 0.5, false);

  /** Places one ear alike in all its scans, whether or not hair hides its top. */
  static final TemplateCorrelation MEASURED =
      new TemplateCorrelation(TemplateCorrelation::lower, 0, false);

  /** The concha and the folds around it. */
  static final TemplateCorrelation CONCHA =
      new TemplateCorrelation(TemplateCorrelation::concha, 0.5, true);

  /** The helix and the lobe. */
  static final TemplateCorrelation RIM =
      new TemplateCorrelation((x, y) -> ShapeTemplate.weight(x, y) * (1 - concha(x, y)), 0.5, true);

  /** The tragus against the canal, which no mere curved edge has. */
  static final TemplateCorrelation TRAGUS =
      new TemplateCorrelation(
          (x, y) -> x < 2 ? Math.clamp(4 - 4 * Math.hypot((x - 2) / 16, (y - 3) / 17), 0, 1) : 0,
          0.5,
          true);

  private static final double SPACING_MM = 1.7;

  /** Added to the relief's mean square, so that a faint pattern in flat noise scores nothing. */
  private static final double SHALLOW = 0.02;

  /** A point of the shape template, from its centre. */
  private record TemplatePoint(double back, double up, double weight, double relief) {}

  private final List<TemplatePoint> points = new ArrayList<>();
  private final double missingCounts;
  private final boolean centred;

  private TemplateCorrelation(DoubleBinaryOperator weights, double missingCounts, boolean centred) {
    this.missingCounts = missingCounts;
    this.centred = centred;
    for (double up = -ShapeTemplate.RADIUS; up <= ShapeTemplate.RADIUS; up += SPACING_MM) {
      for (double back = -ShapeTemplate.RADIUS; back <= ShapeTemplate.RADIUS; back += SPACING_MM) {
        double x = back + ShapeTemplate.CENTRE_X;
        double y = up + ShapeTemplate.CENTRE_Y;
        double weight = weights.applyAsDouble(x, y);
        if (weight > 0) {
          points.add(new TemplatePoint(back, up, weight, ShapeTemplate.relief(x, y)));
        }
      }
    }
  }

  private static double lower(double x, double y) {
    return ShapeTemplate.weight(x, y) * Math.clamp((22 - y) / 10, 0.15, 1);
  }

  private static double concha(double x, double y) {
    return Math.clamp(4 - 4 * Math.hypot((x - 3) / 17, (y - 6) / 21), 0, 1);
  }

  double of(TemplatePose at, LocalRelief relief) {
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
    for (TemplatePoint point : points) {
      double height =
          relief.at(
              at.x() + point.back * backX + point.up * upX,
              at.y() + point.back * backY + point.up * upY);
      all += point.weight;
      if (!Double.isNaN(height)) {
        known += point.weight;
        seen += point.weight * height;
        drawn += point.weight * point.relief;
        seenSquares += point.weight * (height * height + SHALLOW);
        drawnSquares += point.weight * point.relief * point.relief;
        product += point.weight * point.relief * height;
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
