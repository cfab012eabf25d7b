package tragus.vision;

import java.util.Arrays;
import tragus.core.sample.Raster;

/**
 * Fills triangles into a depth buffer. A corner is a column, a row and a depth that grows toward
 * the viewer. Pixel centres lie on whole coordinates.
 */
public final class Rasteriser {
  /** A pixel this little outside a triangle still counts, so that none falls between two. */
  private static final double ON_EDGE = 1e-6;

  /** Hears of each pixel in which a triangle is the nearest so far. */
  @FunctionalInterface
  public interface Shader {
    Shader NONE = (_, _, _) -> {};

    /** The weights are the pixel's barycentric coordinates; that of A is what they leave of 1. */
    void shade(int pixel, double ofB, double ofC);
  }

  private final int width;
  private final int height;
  private final float[] depth;

  public Rasteriser(int width, int height) {
    this.width = width;
    this.height = height;
    depth = new float[width * height];
    Arrays.fill(depth, Float.NaN);
  }

  /** The nearest depth in each pixel, and NaN where no triangle lies. */
  public Raster depth() {
    return new Raster(width, height, depth);
  }

  /** A triangle with a NaN corner is left out. */
  public void fill(Vector3 a, Vector3 b, Vector3 c, Shader shader) {
    double area = (b.x() - a.x()) * (c.y() - a.y()) - (c.x() - a.x()) * (b.y() - a.y());
    if (Double.isNaN(area) || Math.abs(area) < 1e-12) {
      return;
    }
    int firstColumn = (int) Math.max(0, Math.ceil(Math.min(a.x(), Math.min(b.x(), c.x()))));
    int lastColumn = (int) Math.min(width - 1, Math.floor(Math.max(a.x(), Math.max(b.x(), c.x()))));
    int firstRow = (int) Math.max(0, Math.ceil(Math.min(a.y(), Math.min(b.y(), c.y()))));
    int lastRow = (int) Math.min(height - 1, Math.floor(Math.max(a.y(), Math.max(b.y(), c.y()))));
    for (int row = firstRow; row <= lastRow; row++) {
      for (int column = firstColumn; column <= lastColumn; column++) {
        double ofB = ((column - a.x()) * (c.y() - a.y()) - (c.x() - a.x()) * (row - a.y())) / area;
        double ofC = ((b.x() - a.x()) * (row - a.y()) - (column - a.x()) * (b.y() - a.y())) / area;
        if (ofB >= -ON_EDGE && ofC >= -ON_EDGE && ofB + ofC <= 1 + ON_EDGE) {
          float z = (float) (a.z() + ofB * (b.z() - a.z()) + ofC * (c.z() - a.z()));
          int pixel = row * width + column;
          if (Float.isNaN(depth[pixel]) || z > depth[pixel]) {
            depth[pixel] = z;
            shader.shade(pixel, ofB, ofC);
          }
        }
      }
    }
  }
}
