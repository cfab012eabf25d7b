package tragus.demo.synthetic.ear;

import tragus.core.sample.EarPose;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Side;
import tragus.demo.synthetic.canvas.Layer;
import tragus.demo.synthetic.canvas.ScalarField;
import tragus.demo.synthetic.canvas.SeededRandom;

/** A laser scanner's view of a head in a chance pose, with its noise, spikes and holes. */
final class SimulatedScanner {
  private static final int COLUMNS = 640;
  private static final int ROWS = 480;

  /** In pixels: 0.57 mm a pixel at 1.95 m. */
  private static final double FOCAL = 3420;

  private final HeadProfile head;
  private final Layer ear;
  private final SeededRandom random;
  private final double distance;
  private final double canalColumn;
  private final double canalRow;
  private final double degrees;
  private final double slopeX;
  private final double slopeY;
  private final double canalHeight;

  SimulatedScanner(HeadProfile head, Layer ear, SeededRandom random) {
    this.head = head;
    this.ear = ear;
    this.random = random;
    distance = random.around(1950, 50);
    canalColumn = random.around(345, 18);
    canalRow = random.around(262, 12);
    degrees = random.around(0, 5);
    slopeX = random.around(0, 0.1);
    slopeY = random.around(0, 0.07);
    canalHeight = head.heights().at(0, 0) + ear.at(0, 0);
  }

  /** A right ear is the mirror image of a left one. */
  Sample.Ear scan(Side side) {
    boolean left = side == Side.LEFT;
    Raster seen = flawed(depths());
    Raster z = left ? seen : seen.mirrored();
    var scan =
        new RangeScan(
            Raster.of(COLUMNS, ROWS, (c, r) -> (c - COLUMNS / 2.0) * -z.at(c, r) / FOCAL),
            Raster.of(COLUMNS, ROWS, (c, r) -> (ROWS / 2.0 - r) * -z.at(c, r) / FOCAL),
            z);
    return new Sample.Ear(
        scan,
        new EarPose(
            left ? canalColumn : COLUMNS - 1 - canalColumn,
            canalRow,
            left ? degrees : -degrees,
            side));
  }

  private Raster depths() {
    double cos = StrictMath.cos(Math.toRadians(degrees));
    double sin = StrictMath.sin(Math.toRadians(degrees));
    double pitch = distance / FOCAL;
    double slant = Math.sqrt(1 + slopeX * slopeX + slopeY * slopeY);
    ScalarField locks = random.blotches(2.5, 9);
    ScalarField gaps = random.blotches(2, 3.5);
    return Raster.of(
        COLUMNS,
        ROWS,
        (column, row) -> {
          double right = (column - canalColumn) * pitch;
          double up = (canalRow - row) * pitch;
          double u = cos * right - sin * up;
          double v = sin * right + cos * up;
          // The ray passes (x0, y0) at the canal's height and drifts by (dx, dy) as it rises.
          double x0 = u * Math.sqrt(1 + slopeX * slopeX);
          double y0 = v * Math.sqrt(1 + slopeY * slopeY);
          double dx = slopeX - u / distance;
          double dy = slopeY - v / distance;
          double rise = hit(x0, y0, dx, dy);
          if (Double.isNaN(rise)) {
            return rise;
          }
          double x = x0 + dx * rise;
          double y = y0 + dy * rise;
          double hair = head.hair().at(x, y);
          if (hair > 0.01 && gaps.at(x + 0.3 * y, y) > 1.3 - 0.42 * hair) {
            return Double.NaN;
          }
          double depth = (rise + slopeX * x + slopeY * y) / slant - distance;
          return hair > 0.01 ? depth + hair * (3 + 0.9 * locks.at(x + 0.3 * y, y)) : depth;
        });
  }

  /** How far above the canal a ray meets the surface, or NaN if it misses or only grazes it. */
  private double hit(double x0, double y0, double dx, double dy) {
    double rise = -canalHeight / 2;
    double change = 0;
    for (int round = 0; round < 8; round++) {
      change = head.heights().at(x0 + dx * rise, y0 + dy * rise) - canalHeight - rise;
      rise += change;
      if (Math.abs(change) < 0.05) {
        break;
      }
    }
    if (Math.abs(change) > 1 || rise + canalHeight < 4) {
      return Double.NaN;
    }
    if (Math.abs(x0) > Auricle.REACH || Math.abs(y0) > Auricle.REACH) {
      return rise;
    }
    // The ear has cliffs, so the ray is followed down in steps until it is inside.
    double above = rise + 30;
    double clearance = clearance(x0, y0, dx, dy, above);
    while (true) {
      double step = Math.clamp(clearance / 2, 0.4, 4);
      double next = clearance(x0, y0, dx, dy, above - step);
      if (next <= 0) {
        return above - step * clearance / (clearance - next);
      }
      above -= step;
      clearance = next;
    }
  }

  private double clearance(double x0, double y0, double dx, double dy, double rise) {
    double x = x0 + dx * rise;
    double y = y0 + dy * rise;
    return rise + canalHeight - head.heights().at(x, y) - ear.at(x, y);
  }

  private Raster flawed(Raster z) {
    ScalarField holes = random.blotches(7, 6);
    ScalarField patches = random.blotches(53, 47);
    return Raster.of(
        COLUMNS,
        ROWS,
        (c, r) -> {
          if (Float.isNaN(z.at(c, r)) || c == 0 || r == 0 || c == COLUMNS - 1 || r == ROWS - 1) {
            return Double.NaN;
          }
          double across = z.at(c + 1, r) - z.at(c - 1, r);
          double down = z.at(c, r + 1) - z.at(c, r - 1);
          // Too little light returns from a steep surface.
          if (across * across + down * down > random.around(55, 12)
              || holes.at(c, r) + patches.at(c, r) > 1.7) {
            return Double.NaN;
          }
          return random.around(z.at(c, r), random.chance(0.0002) ? 8 : 0.14);
        });
  }
}
