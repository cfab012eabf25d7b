package tragus.recognition.ear;

import java.util.Arrays;
import tragus.core.Preset;
import tragus.core.Raster;

/** Mean and Gaussian curvature, from the masks in the paper's appendix. */
record Curvature(Raster mean, Raster gaussian) {
  private static final double[] SMOOTH = over(64, 1, 6, 15, 20, 15, 6, 1);
  private static final double[] LEVEL = over(7, 1, 1, 1, 1, 1, 1, 1);
  private static final double[] SLOPE = over(28, -3, -2, -1, 0, 1, 2, 3);
  private static final double[] BEND = over(84, 5, 0, -3, -4, -3, 0, 5);

  /**
   * The paper pads with zeros, and its mask gives half the second derivative, so that K depends on
   * how the ear is turned. The tuned preset repeats the edge and takes the whole derivative.
   */
  static Curvature of(Raster depth, Preset preset) {
    boolean paper = preset == Preset.PAPER;
    var plane = new Plane(depth, paper).convolved(SMOOTH, SMOOTH);
    double bend = paper ? 1 : 2;
    double[] xs = plane.convolved(LEVEL, SLOPE).values;
    double[] ys = plane.convolved(SLOPE, LEVEL).values;
    double[] xys = plane.convolved(SLOPE, SLOPE).values;
    double[] xxs = plane.convolved(LEVEL, BEND).values;
    double[] yys = plane.convolved(BEND, LEVEL).values;
    float[] mean = new float[xs.length];
    float[] gaussian = new float[xs.length];
    for (int i = 0; i < mean.length; i++) {
      double x = xs[i];
      double y = ys[i];
      double xx = bend * xxs[i];
      double yy = bend * yys[i];
      double q = 1 + x * x + y * y;
      double sum = (1 + x * x) * yy + (1 + y * y) * xx - 2 * x * y * xys[i];
      mean[i] = (float) (sum / (2 * q * Math.sqrt(q)));
      gaussian[i] = (float) ((xx * yy - xys[i] * xys[i]) / (q * q));
    }
    return new Curvature(Gaps.like(depth, mean), Gaps.like(depth, gaussian));
  }

  /** Each divided by twice its standard deviation where counted, as in the authors' program. */
  Curvature standardised(Raster counted) {
    return new Curvature(standardised(mean, counted), standardised(gaussian, counted));
  }

  private static Raster standardised(Raster image, Raster counted) {
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < image.values().length; i++) {
      double value = counted.values()[i] * image.values()[i];
      count += counted.values()[i];
      sum += value;
      squares += value * value;
    }
    double deviation = Math.sqrt((squares - sum * sum / count) / (count - 1));
    // Below this the picture is a plane, and only rounding would be magnified.
    return image.map(value -> deviation > 1e-13 ? value / (2 * deviation) : 0);
  }

  /** The nine surface types, numbered as in {@link tragus.core.SurfaceType}. */
  Raster surfaceTypes() {
    float[] types = new float[mean.values().length];
    for (int i = 0; i < types.length; i++) {
      types[i] =
          1 + 3 * (1 + sign(mean.values()[i], 0.030)) + 1 - sign(gaussian.values()[i], 0.015);
    }
    return Gaps.like(mean, types);
  }

  private static int sign(float value, double zeroBand) {
    return value > zeroBand ? 1 : value < -zeroBand ? -1 : 0;
  }

  private static double[] over(double divisor, double... mask) {
    return Arrays.stream(mask).map(value -> value / divisor).toArray();
  }

  /** A picture in double precision, since second differences of smooth depth are tiny. */
  private record Plane(int width, int height, double[] values, boolean zeroPadded) {
    Plane(Raster image, boolean zeroPadded) {
      this(image.width(), image.height(), new double[image.values().length], zeroPadded);
      Arrays.setAll(values, i -> image.values()[i]);
    }

    Plane convolved(double[] down, double[] across) {
      return downAndTransposed(down).downAndTransposed(across);
    }

    private Plane downAndTransposed(double[] mask) {
      double[] result = new double[values.length];
      for (int row = 0; row < height; row++) {
        for (int tap = 0; tap < mask.length; tap++) {
          int wanted = row + mask.length / 2 - tap;
          int from = Math.clamp(wanted, 0, height - 1);
          double weight = zeroPadded && from != wanted ? 0 : mask[tap];
          for (int column = 0; column < width; column++) {
            result[column * height + row] += weight * values[from * width + column];
          }
        }
      }
      return new Plane(height, width, result, zeroPadded);
    }
  }
}
