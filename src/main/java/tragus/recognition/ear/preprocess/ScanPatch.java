package tragus.recognition.ear.preprocess;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.recognition.ear.preprocess.ScanGeometry.ScanPoint;

/** The part of a scan around an ear, without spikes, as a mesh that can be seen from any side. */
public record ScanPatch(RangeScan points, double pitch) {
  private static final double REACH_MM = 56;

  /** Finer scans are thinned to about this, which the region's grid could not show anyway. */
  private static final double FINEST_MM = 0.3;

  public static ScanPatch around(RangeScan scan, ScanPoint canal) {
    int step = (int) Math.ceil(FINEST_MM / canal.pitch());
    double pitch = canal.pitch() * step;
    int reach = (int) Math.ceil(REACH_MM / pitch);
    int left = (int) Math.round(canal.column()) - reach * step;
    int top = (int) Math.round(canal.row()) - reach * step;
    UnaryOperator<Raster> cut = plane -> window(plane, left, top, 2 * reach + 1, step);
    Raster depth = ScanCleaning.withoutSpikes(cut.apply(scan.z()), pitch);
    return new ScanPatch(new RangeScan(cut.apply(scan.x()), cut.apply(scan.y()), depth), pitch);
  }

  private static Raster window(Raster plane, int left, int top, int size, int step) {
    float[] values = new float[size * size];
    for (int r = 0; r < size; r++) {
      for (int c = 0; c < size; c++) {
        int column = left + c * step;
        int row = top + r * step;
        values[r * size + c] = plane.contains(column, row) ? plane.at(column, row) : Float.NaN;
      }
    }
    return new Raster(size, size, values);
  }

  public ScanPatch withoutHair() {
    return withDepth(HairRemoval.skin(points.z(), pitch));
  }

  public ScanPatch withoutHairAsReleased() {
    return withDepth(ScanCleaning.withoutHairAsReleased(points.z(), pitch));
  }

  public ScanPatch smoothed(double millimetres) {
    return withDepth(Gaps.smoothed(points.z(), millimetres / pitch));
  }

  private ScanPatch withDepth(Raster depth) {
    return new ScanPatch(new RangeScan(points.x(), points.y(), depth), pitch);
  }

  /** The nearest surface over each point of the grid, once moved; NaN where there is none. */
  public Raster seen(RigidTransform motion, MillimetreGrid grid) {
    float[] x = points.x().values();
    float[] y = points.y().values();
    float[] z = points.z().values();
    var buffer = new DepthBuffer(grid, z.length);
    for (int i = 0; i < z.length; i++) {
      buffer.column[i] = (float) grid.column(motion.x(x[i], y[i], z[i]));
      buffer.row[i] = (float) grid.row(motion.y(x[i], y[i], z[i]));
      buffer.depth[i] = (float) motion.z(x[i], y[i], z[i]);
    }
    // A steeper triangle spans the air between one fold and the surface behind it.
    float step = (float) (2 + 4 * pitch);
    int w = points.width();
    for (int i = 0; i < z.length - w - 1; i++) {
      if ((i + 1) % w != 0 && Math.abs(z[i + 1] - z[i + w]) < step) {
        if (Math.abs(z[i] - z[i + 1]) < step && Math.abs(z[i] - z[i + w]) < step) {
          buffer.draw(i, i + 1, i + w);
        }
        if (Math.abs(z[i + w + 1] - z[i + 1]) < step && Math.abs(z[i + w + 1] - z[i + w]) < step) {
          buffer.draw(i + w + 1, i + w, i + 1);
        }
      }
    }
    return new Raster(grid.columns(), grid.rows(), buffer.nearest);
  }

  /**
   * Corners in a grid's coordinates, and the depth buffer that their triangles are drawn into.
   * Stored templates depend on its single precision and its edge tolerance, so {@link
   * tragus.vision.Rasteriser} can replace it only with a new template version.
   */
  private static final class DepthBuffer {
    private static final float ON_EDGE = -1e-3f;

    final float[] column;
    final float[] row;
    final float[] depth;
    final float[] nearest;
    private final MillimetreGrid grid;

    DepthBuffer(MillimetreGrid grid, int corners) {
      this.grid = grid;
      column = new float[corners];
      row = new float[corners];
      depth = new float[corners];
      nearest = new float[grid.size()];
      Arrays.fill(nearest, Float.NaN);
    }

    void draw(int a, int b, int c) {
      int left = Math.max(0, first(column, a, b, c));
      int right = Math.min(grid.columns() - 1, last(column, a, b, c));
      if (left > right) {
        return;
      }
      int bottom = Math.min(grid.rows() - 1, last(row, a, b, c));
      float bx = column[b] - column[a];
      float by = row[b] - row[a];
      float cx = column[c] - column[a];
      float cy = row[c] - row[a];
      float perArea = 1 / (bx * cy - cx * by);
      for (int y = Math.max(0, first(row, a, b, c)); y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
          float ofB = ((x - column[a]) * cy - cx * (y - row[a])) * perArea;
          float ofC = (bx * (y - row[a]) - (x - column[a]) * by) * perArea;
          if (ofB >= ON_EDGE && ofC >= ON_EDGE && 1 - ofB - ofC >= ON_EDGE) {
            float z = depth[a] + ofB * (depth[b] - depth[a]) + ofC * (depth[c] - depth[a]);
            int pixel = y * grid.columns() + x;
            nearest[pixel] = nearest[pixel] > z ? nearest[pixel] : z;
          }
        }
      }
    }

    private static int first(float[] at, int a, int b, int c) {
      return (int) Math.ceil(Math.min(at[a], Math.min(at[b], at[c])) + ON_EDGE);
    }

    private static int last(float[] at, int a, int b, int c) {
      return (int) Math.floor(Math.max(at[a], Math.max(at[b], at[c])) - ON_EDGE);
    }
  }
}
