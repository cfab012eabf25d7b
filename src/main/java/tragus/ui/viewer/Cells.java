package tragus.ui.viewer;

import javafx.geometry.Point2D;
import tragus.core.sample.Grid;
import tragus.core.sample.Raster;
import tragus.core.sample.SurfaceType;

/** Finds and counts the cells of a grid. */
public final class Cells {
  private Cells() {}

  /** The cell that holds the point and has its middle nearest to it, or −1 if none holds it. */
  public static int nearest(Grid grid, Point2D point) {
    int column = along(point.getX() - grid.left(), grid, grid.columns());
    int row = along(point.getY() - grid.top(), grid, grid.rows());
    return column < 0 || row < 0 ? -1 : row * grid.columns() + column;
  }

  private static int along(double offset, Grid grid, int count) {
    if (offset < -0.5 || offset >= (count - 1) * grid.stride() + grid.size() - 0.5) {
      return -1;
    }
    return Math.clamp(Math.round((offset - (grid.size() - 1) / 2.0) / grid.stride()), 0, count - 1);
  }

  /** How many pixels of each surface type lie in a cell, or in the whole map for −1. */
  public static int[] typeCounts(Raster types, Grid grid, int cell) {
    int[] counts = new int[SurfaceType.values().length];
    boolean all = cell < 0;
    int left = all ? 0 : grid.leftOf(cell);
    int top = all ? 0 : grid.topOf(cell);
    for (int row = top; row < (all ? types.height() : top + grid.size()); row++) {
      for (int column = left; column < (all ? types.width() : left + grid.size()); column++) {
        if (types.contains(column, row) && !Float.isNaN(types.at(column, row))) {
          counts[(int) types.at(column, row) - 1]++;
        }
      }
    }
    return counts;
  }
}
