package tragus.recognition.ear.preprocess;

import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Side;

/** A rigid motion in millimetres, perhaps with a mirror: three rows of a rotation and a shift. */
public final class RigidTransform {
  public static final RigidTransform NONE = shift(0, 0, 0);

  private final double[] m;

  private RigidTransform(double... m) {
    this.m = m;
  }

  public static RigidTransform shift(double x, double y, double z) {
    return new RigidTransform(1, 0, 0, x, 0, 1, 0, y, 0, 0, 1, z);
  }

  /** A turn about the axis (x, y, z), by its length in radians. */
  public static RigidTransform turn(double x, double y, double z) {
    double angle = Math.sqrt(x * x + y * y + z * z);
    if (angle == 0) {
      return NONE;
    }
    double c = Math.cos(angle);
    double s = Math.sin(angle) / angle;
    double t = (1 - c) / (angle * angle);
    return new RigidTransform(
        t * x * x + c,
        t * x * y - s * z,
        t * x * z + s * y,
        0, //
        t * x * y + s * z,
        t * y * y + c,
        t * y * z - s * x,
        0, //
        t * x * z - s * y,
        t * y * z + s * x,
        t * z * z + c,
        0);
  }

  /** Takes an ear whose canal is at (x, y), turned clockwise, to an upright left ear at zero. */
  public static RigidTransform upright(double x, double y, double degrees, Side side) {
    RigidTransform upright = shift(-x, -y, 0).then(turn(0, 0, Math.toRadians(degrees)));
    return side == Side.LEFT
        ? upright
        : upright.then(new RigidTransform(-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0));
  }

  public RigidTransform then(RigidTransform next) {
    double[] both = new double[m.length];
    for (int row = 0; row < m.length; row += 4) {
      for (int column = 0; column < 4; column++) {
        both[row + column] =
            next.m[row] * m[column]
                + next.m[row + 1] * m[4 + column]
                + next.m[row + 2] * m[8 + column];
      }
      both[row + 3] += next.m[row + 3];
    }
    return new RigidTransform(both);
  }

  public double x(double x, double y, double z) {
    return m[0] * x + m[1] * y + m[2] * z + m[3];
  }

  public double y(double x, double y, double z) {
    return m[4] * x + m[5] * y + m[6] * z + m[7];
  }

  public double z(double x, double y, double z) {
    return m[8] * x + m[9] * y + m[10] * z + m[11];
  }

  public RigidTransform inverse() {
    return shift(-m[3], -m[7], -m[11])
        .then(new RigidTransform(m[0], m[4], m[8], 0, m[1], m[5], m[9], 0, m[2], m[6], m[10], 0));
  }

  /** Every point moved, each staying in its pixel. */
  public RangeScan apply(RangeScan scan) {
    Raster x = scan.x();
    Raster y = scan.y();
    Raster z = scan.z();
    return new RangeScan(
        Raster.of(z.width(), z.height(), (c, r) -> x(x.at(c, r), y.at(c, r), z.at(c, r))),
        Raster.of(z.width(), z.height(), (c, r) -> y(x.at(c, r), y.at(c, r), z.at(c, r))),
        Raster.of(z.width(), z.height(), (c, r) -> z(x.at(c, r), y.at(c, r), z.at(c, r))));
  }
}
