package tragus.recognition.ear.features;

import java.util.Arrays;
import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.recognition.ear.preprocess.Gaps;

/**
 * Mean curvature H (equation 1) and Gaussian curvature K (equation 2), from the derivatives that
 * the paper's appendix defines (equations 13 to 15).
 */
public record Curvature(Raster mean, Raster gaussian) {
  // The binomial mask s of equation 13, and the masks d0, d1 and d2 of equation 14.
  private static final double[] S = over(64, 1, 6, 15, 20, 15, 6, 1);
  private static final double[] D0 = over(7, 1, 1, 1, 1, 1, 1, 1);
  private static final double[] D1 = over(28, -3, -2, -1, 0, 1, 2, 3);
  private static final double[] D2 = over(84, 5, 0, -3, -4, -3, 0, 5);

  /**
   * The paper pads with zeros, and its mask gives half the second derivative, so that K depends on
   * how the ear is turned. The tuned preset repeats the edge and takes the whole derivative.
   */
  public static Curvature of(Raster depth, Preset preset) {
    boolean paper = preset == Preset.PAPER;
    // Equation 15: the partial derivatives of the smoothed depth.
    var smoothed = new DoubleImage(depth, paper).convolved(S, S);
    double secondOrder = paper ? 1 : 2;
    double[] xs = smoothed.convolved(D0, D1).values;
    double[] ys = smoothed.convolved(D1, D0).values;
    double[] xys = smoothed.convolved(D1, D1).values;
    double[] xxs = smoothed.convolved(D0, D2).values;
    double[] yys = smoothed.convolved(D2, D0).values;
    float[] mean = new float[xs.length];
    float[] gaussian = new float[xs.length];
    for (int i = 0; i < mean.length; i++) {
      double x = xs[i];
      double y = ys[i];
      double xx = secondOrder * xxs[i];
      double yy = secondOrder * yys[i];
      // Equation 1 gives H, and equation 2 gives K.
      double q = 1 + x * x + y * y;
      double sum = (1 + x * x) * yy + (1 + y * y) * xx - 2 * x * y * xys[i];
      mean[i] = (float) (sum / (2 * q * Math.sqrt(q)));
      gaussian[i] = (float) ((xx * yy - xys[i] * xys[i]) / (q * q));
    }
    return new Curvature(Gaps.like(depth, mean), Gaps.like(depth, gaussian));
  }

  /** Each divided by twice its standard deviation where counted, as in the authors' program. */
  public Curvature standardised(Raster counted) {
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

  private static double[] over(double divisor, double... mask) {
    return Arrays.stream(mask).map(value -> value / divisor).toArray();
  }

  /** A picture in double precision, since second differences of smooth depth are tiny. */
  private record DoubleImage(int width, int height, double[] values, boolean zeroPadded) {
    DoubleImage(Raster image, boolean zeroPadded) {
      this(image.width(), image.height(), new double[image.values().length], zeroPadded);
      Arrays.setAll(values, i -> image.values()[i]);
    }

    DoubleImage convolved(double[] down, double[] across) {
      return downAndTransposed(down).downAndTransposed(across);
    }

    private DoubleImage downAndTransposed(double[] mask) {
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
      return new DoubleImage(height, width, result, zeroPadded);
    }
  }
}
