package tragus.recognition.ear.icp;

import tragus.recognition.ear.preprocess.MillimetreGrid;

/** The plane that touches a surface under a point. One is reused for all points, for speed. */
final class TangentPlane {
  private static final MillimetreGrid GRID = EarSurface.GRID;

  private final float[] depth;

  double slopeX;
  double slopeY;

  /** How far the point lies straight above the surface, in millimetres. */
  double above;

  /** The unit normal, toward the viewer. */
  double nx;

  double ny;
  double nz;

  /** How far the point lies in front of the plane, in millimetres. */
  double distance;

  TangentPlane(EarSurface surface) {
    depth = surface.depth().values();
  }

  /**
   * The Geman-McClure weight, which falls from 1 to a quarter at this distance, so that outliers
   * count little.
   */
  double weight(double reach) {
    double fade = reach * reach / (reach * reach + distance * distance);
    return fade * fade;
  }

  /** Moves to a point, and says whether there is surface under it. */
  boolean under(double x, double y, double z) {
    if (!slopesUnder(x, y, z)) {
      return false;
    }
    nz = 1 / Math.sqrt(1 + slopeX * slopeX + slopeY * slopeY);
    nx = -slopeX * nz;
    ny = -slopeY * nz;
    distance = above * nz;
    return true;
  }

  /** The same, but it sets only the slopes and {@link #above}. */
  boolean slopesUnder(double x, double y, double z) {
    double column = GRID.column(x);
    double row = GRID.row(y);
    if (!(column >= 0 && row >= 0 && column < GRID.columns() - 1 && row < GRID.rows() - 1)) {
      return false;
    }
    int corner = ((int) row) * GRID.columns() + (int) column;
    double across = column - (int) column;
    double down = row - (int) row;
    double topLeft = depth[corner];
    double bottomLeft = depth[corner + GRID.columns()];
    double topRise = depth[corner + 1] - topLeft;
    double bottomRise = depth[corner + GRID.columns() + 1] - bottomLeft;
    double top = topLeft + across * topRise;
    double drop = bottomLeft + across * bottomRise - top;
    if (Double.isNaN(drop)) {
      return false;
    }
    slopeX = (topRise + down * (bottomRise - topRise)) / GRID.pitch();
    slopeY = -drop / GRID.pitch();
    above = z - top - down * drop;
    return true;
  }
}
