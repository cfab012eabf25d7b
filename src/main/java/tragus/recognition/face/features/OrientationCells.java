package tragus.recognition.face.features;

import java.util.Arrays;
import tragus.vision.Gradient;

/**
 * Histograms of direction on a grid of 24 by 30 cells, from the picture's top left. Each vector is
 * shared between its two nearest bins and its four nearest cells.
 */
public final class OrientationCells {
  public static final int BINS = 8;
  public static final int COLUMNS = 24;
  public static final int ROWS = 30;
  static final int VALUES = BINS * COLUMNS * ROWS;

  /** A patch is four by four cells. */
  static final int PATCH_VALUES = 16 * BINS;

  private OrientationCells() {}

  /** Bins within cells within rows. A cell reaches {@code pitch} pixels to either side. */
  static float[] of(Gradient.Polar field, int pitch) {
    int width = field.length().width();
    float[] cells = new float[VALUES];
    float[] above = new float[width * BINS];
    float[] below = new float[width * BINS];
    for (int band = 0; band <= ROWS; band++) {
      for (int line = 0; line < pitch; line++) {
        vote(field, band * pitch + line, (line + 0.5f) / pitch, above, below);
      }
      if (band > 0) {
        poolAcross(above, pitch, cells, (band - 1) * COLUMNS * BINS);
      }
      float[] finished = above;
      above = below;
      below = finished;
      Arrays.fill(below, 0);
    }
    return cells;
  }

  /** Where one of a patch's four lines of cells starts. */
  static int start(int patch, int line) {
    int across = Patches.GRID.columns();
    return ((patch / across * 2 + line) * COLUMNS + patch % across * 2) * BINS;
  }

  private static void vote(
      Gradient.Polar field, int row, float downward, float[] above, float[] below) {
    int width = field.length().width();
    float[] lengths = field.length().values();
    float[] radians = field.radians().values();
    for (int x = 0; x < width; x++) {
      float position = radians[row * width + x] * (float) (BINS / (2 * Math.PI));
      int bin = (int) position;
      float length = lengths[row * width + x];
      float second = length * (position - bin);
      float first = length - second;
      int a = x * BINS + (bin & (BINS - 1));
      int b = x * BINS + ((bin + 1) & (BINS - 1));
      above[a] += first * (1 - downward);
      above[b] += second * (1 - downward);
      below[a] += first * downward;
      below[b] += second * downward;
    }
  }

  private static void poolAcross(float[] columns, int pitch, float[] cells, int at) {
    for (int offset = 0; offset < 2 * pitch; offset++) {
      float weight = 1 - Math.abs(offset + 0.5f - pitch) / pitch;
      for (int cell = 0; cell < COLUMNS; cell++) {
        int from = (cell * pitch + offset) * BINS;
        for (int bin = 0; bin < BINS; bin++) {
          cells[at + cell * BINS + bin] += weight * columns[from + bin];
        }
      }
    }
  }
}
