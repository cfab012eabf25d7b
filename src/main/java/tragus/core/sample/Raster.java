package tragus.core.sample;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * A picture of floats, row by row from the top left; NaN marks a pixel with no value. Pixel centres
 * lie on whole coordinates. Whoever makes a raster fills it, and nobody changes it afterwards.
 */
public record Raster(int width, int height, float[] values) {
  public Raster {
    if (width < 1 || height < 1 || values.length != (long) width * height) {
      throw new IllegalArgumentException(values.length + " values for " + width + "x" + height);
    }
  }

  /** The value of each pixel, by position. */
  @FunctionalInterface
  public interface Field {
    double at(int column, int row);
  }

  public static Raster of(int width, int height, Field field) {
    float[] values = new float[width * height];
    for (int row = 0; row < height; row++) {
      for (int column = 0; column < width; column++) {
        values[row * width + column] = (float) field.at(column, row);
      }
    }
    return new Raster(width, height, values);
  }

  public float at(int column, int row) {
    return values[row * width + column];
  }

  public boolean contains(double column, double row) {
    return column >= 0 && row >= 0 && column <= width - 1 && row <= height - 1;
  }

  /** The bilinear value between pixels; outside the picture its edge repeats. */
  public float between(double column, double row) {
    // Math.clamp is several calls until the second compiler has been, and this is called early.
    double x = column < 0 ? 0 : (column > width - 1 ? width - 1 : column);
    double y = row < 0 ? 0 : (row > height - 1 ? height - 1 : row);
    int left = (int) x;
    int top = (int) y;
    int right = Math.min(left + 1, width - 1);
    int bottom = Math.min(top + 1, height - 1);
    double upper = at(left, top) + (x - left) * (at(right, top) - at(left, top));
    double lower = at(left, bottom) + (x - left) * (at(right, bottom) - at(left, bottom));
    return (float) (upper + (y - top) * (lower - upper));
  }

  public Raster map(DoubleUnaryOperator change) {
    float[] changed = new float[values.length];
    for (int i = 0; i < changed.length; i++) {
      changed[i] = (float) change.applyAsDouble(values[i]);
    }
    return new Raster(width, height, changed);
  }

  public double mean() {
    return IntStream.range(0, values.length).mapToDouble(i -> values[i]).average().orElseThrow();
  }

  /** At another size, which should be no smaller: nothing is averaged. */
  public Raster stretched(int across, int down) {
    return of(
        across,
        down,
        (column, row) ->
            between((column + 0.5) * width / across - 0.5, (row + 0.5) * height / down - 0.5));
  }

  public Raster mirrored() {
    return of(width, height, (column, row) -> at(width - 1 - column, row));
  }

  /**
   * The value below which this share (0 to 1) of the known pixels lies, or NaN if none is known.
   */
  public float quantile(double share) {
    float[] sorted = values.clone();
    Arrays.sort(sorted);
    int known = sorted.length;
    while (known > 0 && Float.isNaN(sorted[known - 1])) {
      known--;
    }
    return known == 0 ? Float.NaN : sorted[(int) Math.round(share * (known - 1))];
  }
}
