package tragus.core.sample;

/**
 * A surface seen from one direction: a point for each pixel, in millimetres. X grows to the right,
 * Y upward and Z toward the scanner. A missing point is NaN in all three.
 */
public record RangeScan(Raster x, Raster y, Raster z) {
  public int width() {
    return z.width();
  }

  public int height() {
    return z.height();
  }

  public boolean has(int column, int row) {
    return !Float.isNaN(z.at(column, row));
  }

  /** A depth map in millimetres on an even grid, centred on X = Y = 0. */
  public static RangeScan onGrid(Raster depth, double pitch) {
    int w = depth.width();
    int h = depth.height();
    return new RangeScan(
        Raster.of(w, h, (c, r) -> Float.isNaN(depth.at(c, r)) ? Float.NaN : (c - w / 2.0) * pitch),
        Raster.of(w, h, (c, r) -> Float.isNaN(depth.at(c, r)) ? Float.NaN : (h / 2.0 - r) * pitch),
        depth);
  }
}
