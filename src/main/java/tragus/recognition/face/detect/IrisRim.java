package tragus.recognition.face.detect;

import java.util.ArrayList;
import java.util.List;
import tragus.core.sample.Raster;

/**
 * How well the edges around each pixel form the rim of an iris. Only their direction counts, so a
 * pale iris is not outweighed by the make-up beside it.
 */
final class IrisRim {
  /** The upper lid hides the rim above this angle from the horizontal. */
  private static final int LID_DEGREES = 20;

  private static final int STEP_DEGREES = 20;

  private final Raster across;
  private final Raster down;
  private final List<Offset> directions = new ArrayList<>();
  private final double radius;

  IrisRim(Raster view, double radius) {
    this.radius = radius;
    int width = view.width();
    int height = view.height();
    Raster dx = Raster.of(width, height, (x, y) -> view.between(x + 1, y) - view.between(x - 1, y));
    Raster dy = Raster.of(width, height, (x, y) -> view.between(x, y + 1) - view.between(x, y - 1));
    Raster strength = Raster.of(width, height, (x, y) -> Math.hypot(dx.at(x, y), dy.at(x, y)));
    // Edges fainter than the usual one are grain, and count for less.
    double faint = strength.quantile(0.6) + 1e-6;
    across = Raster.of(width, height, (x, y) -> dx.at(x, y) / (strength.at(x, y) + faint));
    down = Raster.of(width, height, (x, y) -> dy.at(x, y) / (strength.at(x, y) + faint));
    for (int degrees = -LID_DEGREES; degrees <= 180 + LID_DEGREES; degrees += STEP_DEGREES) {
      double angle = Math.toRadians(degrees);
      directions.add(new Offset(Math.cos(angle), Math.sin(angle)));
    }
  }

  /** From -1 to 1: the mean outward brightening on a circle around this pixel. */
  double at(int x, int y) {
    double sum = 0;
    for (Offset outward : directions) {
      double rimX = x + radius * outward.x();
      double rimY = y + radius * outward.y();
      sum += outward.x() * across.between(rimX, rimY) + outward.y() * down.between(rimX, rimY);
    }
    return sum / directions.size();
  }
}
