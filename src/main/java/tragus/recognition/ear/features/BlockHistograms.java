package tragus.recognition.ear.features;

import java.util.Arrays;
import tragus.core.sample.Grid;
import tragus.core.sample.Raster;
import tragus.recognition.ear.region.EarRegion;

/**
 * Histograms within blocks of p × p pixels, with p = 10. Those of the surface-type map are the
 * paper's feature, LHST (section III).
 */
public final class BlockHistograms {
  private static final int SIZE = 10;
  private static final double LEAST_COUNTED = 0.6;

  public static final Grid OF_REGION = centredIn(EarRegion.GRID.columns(), EarRegion.GRID.rows());

  private BlockHistograms() {}

  private static Grid centredIn(int width, int height) {
    return new Grid(
        (width % SIZE + 1) / 2, (height % SIZE + 1) / 2, SIZE, SIZE, width / SIZE, height / SIZE);
  }

  /**
   * The share of each code in each block; NaN throughout a block of which too little counts.
   *
   * @param codes from 1 to the number of bins
   */
  static float[] histograms(Raster codes, int bins, Raster counted) {
    Grid grid = centredIn(codes.width(), codes.height());
    float[] shares = new float[grid.cells() * bins];
    for (int cell = 0; cell < grid.cells(); cell++) {
      int first = cell * bins;
      int all = 0;
      for (int row = grid.topOf(cell); row < grid.topOf(cell) + SIZE; row++) {
        for (int column = grid.leftOf(cell); column < grid.leftOf(cell) + SIZE; column++) {
          if (counted.at(column, row) > 0) {
            shares[first + (int) codes.at(column, row) - 1]++;
            all++;
          }
        }
      }
      for (int bin = first; bin < first + bins; bin++) {
        shares[bin] = all < LEAST_COUNTED * SIZE * SIZE ? Float.NaN : shares[bin] / all;
      }
    }
    return shares;
  }

  /**
   * For each block of the region, the histogram intersection: the share that the two have in
   * common.
   */
  public static float[] intersection(float[] a, float[] b) {
    float[] intersection = new float[OF_REGION.cells()];
    int bins = a.length / intersection.length;
    for (int i = 0; i < a.length; i++) {
      intersection[i / bins] = Math.min(1, intersection[i / bins] + Math.min(a[i], b[i]));
    }
    return intersection;
  }

  /** About what the histograms would be if the blocks lay a fraction of their size aside. */
  public static float[] shifted(float[] histograms, double across, double down) {
    int bins = histograms.length / OF_REGION.cells();
    int columns = OF_REGION.columns();
    float[] shifted = Arrays.copyOf(histograms, histograms.length);
    for (int bin = 0; bin < bins; bin++) {
      int offset = bin;
      Raster shares =
          Raster.of(
              columns, OF_REGION.rows(), (c, r) -> histograms[(r * columns + c) * bins + offset]);
      for (int cell = 0; cell < OF_REGION.cells(); cell++) {
        int row = cell / columns;
        float share = shares.between(cell % columns + across, row + down);
        if (!Float.isNaN(share)) {
          shifted[cell * bins + bin] = share;
        }
      }
    }
    return shifted;
  }
}
