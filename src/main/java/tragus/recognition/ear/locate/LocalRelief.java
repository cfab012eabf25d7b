package tragus.recognition.ear.locate;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import tragus.core.Problem;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.recognition.ear.preprocess.Gaps;
import tragus.recognition.ear.preprocess.MillimetreGrid;
import tragus.recognition.ear.preprocess.ScanCleaning;
import tragus.recognition.ear.preprocess.ScanGeometry;

/**
 * How far a surface stands out from its surroundings, from −1 to 1. The curve of the head and its
 * tilt drop out, and a cliff counts for no more than a fold.
 */
record LocalRelief(MillimetreGrid grid, Raster heights) {
  static final double OVERVIEW_PITCH = 2;

  private static final double SURROUNDINGS_MM = 5;
  private static final double FULL_HEIGHT_MM = 2.5;
  private static final double WIDEST_MM = 2000;

  /**
   * In profile, no ear stands out further. A larger step is the edge of a shoulder or a jaw, which
   * would otherwise pass for a helix.
   */
  static final float STEP_IN_PROFILE_MM = 28;

  /** The same from any angle: from the front, the head lies further behind the helix. */
  static final float STEP_AT_ANY_ANGLE_MM = 38;

  /** Within one cell, a point this far behind the nearest belongs to the background. */
  private static final float BACKGROUND_MM = 40;

  /**
   * @param apart the step in depth beyond which two points are of different surfaces
   */
  static LocalRelief of(MillimetreGrid grid, Raster depth, float apart) {
    float[] around = surroundings(depth, grid.pitch(), apart).values();
    float[] heights = new float[around.length];
    for (int i = 0; i < heights.length; i++) {
      double height = (depth.values()[i] - around[i]) / FULL_HEIGHT_MM;
      heights[i] = (float) (height / Math.sqrt(1 + height * height));
    }
    return new LocalRelief(grid, Gaps.like(depth, heights));
  }

  /** The Gaussian mean around each point, of the surface that it belongs to. */
  private static Raster surroundings(Raster depth, double pitch, float apart) {
    int step = (int) Math.ceil(OVERVIEW_PITCH / pitch);
    int reach = (int) Math.round(2.4 * SURROUNDINGS_MM / (step * pitch));
    float[] bell = new float[2 * reach + 1];
    for (int i = 0; i < bell.length; i++) {
      bell[i] = (float) Math.exp(-Math.pow((i - reach) * step * pitch / SURROUNDINGS_MM, 2) / 2);
    }
    return Raster.of(
        depth.width(),
        depth.height(),
        (column, row) ->
            Float.isNaN(depth.at(column, row))
                ? Double.NaN
                : meanAround(depth, column, row, bell, step, apart));
  }

  private static float meanAround(
      Raster depth, int column, int row, float[] bell, int step, float apart) {
    int reach = bell.length / 2;
    int left = Math.max(-reach, -column / step);
    int right = Math.min(reach, (depth.width() - 1 - column) / step);
    int bottom = Math.min(reach, (depth.height() - 1 - row) / step);
    float here = depth.at(column, row);
    float sum = 0;
    float weights = 0;
    for (int down = Math.max(-reach, -row / step); down <= bottom; down++) {
      for (int across = left; across <= right; across++) {
        float rise = depth.at(column + across * step, row + down * step) - here;
        if (Math.abs(rise) < apart) {
          float weight = bell[reach + down] * bell[reach + across];
          sum += weight * rise;
          weights += weight;
        }
      }
    }
    return here + sum / weights;
  }

  /** The whole scan without perspective, so that an ear has one size at any distance. */
  static LocalRelief overview(RangeScan scan, float apart) {
    MillimetreGrid grid = covering(scan);
    float[] z = ScanCleaning.withoutSpikes(scan.z(), ScanGeometry.pitch(scan)).values();
    float[] nearest = new float[grid.size()];
    Arrays.fill(nearest, Float.NEGATIVE_INFINITY);
    float[] sums = new float[grid.size()];
    int[] counts = new int[grid.size()];
    for (int i = 0; i < z.length; i++) {
      double column = grid.column(scan.x().values()[i]) + 0.5;
      double row = grid.row(scan.y().values()[i]) + 0.5;
      if (column >= 0 && row >= 0 && column < grid.columns() && row < grid.rows()) {
        int cell = ((int) row) * grid.columns() + (int) column;
        if (z[i] > nearest[cell] + BACKGROUND_MM) {
          nearest[cell] = z[i];
          sums[cell] = 0;
          counts[cell] = 0;
        }
        if (z[i] > nearest[cell] - BACKGROUND_MM) {
          sums[cell] += z[i];
          counts[cell]++;
        }
      }
    }
    for (int cell = 0; cell < sums.length; cell++) {
      sums[cell] /= counts[cell];
    }
    return of(grid, new Raster(grid.columns(), grid.rows(), sums), apart);
  }

  /** Stray points are left off, and a wide scene is cut to its middle. */
  private static MillimetreGrid covering(RangeScan scan) {
    double[] across = span(scan.x());
    double[] up = span(scan.y());
    double width = across[1] - across[0];
    double height = up[1] - up[0];
    if (!(Math.min(width, height) > 20)) {
      throw new Problem(
          Problem.Code.NOTHING_LOCATED,
          String.format(
              Locale.ROOT,
              "No ear was found: the scan covers only %.1f by %.1f mm. Check its unit and pitch.",
              width,
              height));
    }
    double margin = 10;
    return new MillimetreGrid(
        across[0] - margin,
        up[1] + margin,
        OVERVIEW_PITCH,
        (int) ((width + 2 * margin) / OVERVIEW_PITCH),
        (int) ((height + 2 * margin) / OVERVIEW_PITCH));
  }

  private static double[] span(Raster plane) {
    int step = plane.values().length > 20_000 ? 37 : 1;
    double[] known =
        IntStream.range(0, plane.values().length / step)
            .mapToDouble(i -> plane.values()[i * step])
            .filter(Double::isFinite)
            .sorted()
            .toArray();
    if (known.length == 0) {
      return new double[2];
    }
    double middle = known[known.length / 2];
    int stray = known.length / 500;
    return new double[] {
      Math.max(known[stray], middle - WIDEST_MM / 2),
      Math.min(known[known.length - 1 - stray], middle + WIDEST_MM / 2)
    };
  }

  /** NaN off the surface. */
  double at(double x, double y) {
    double column = grid.column(x);
    double row = grid.row(y);
    return heights.contains(column, row) ? heights.between(column, row) : Double.NaN;
  }
}
