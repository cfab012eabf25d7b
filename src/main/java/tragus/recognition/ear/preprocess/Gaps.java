package tragus.recognition.ear.preprocess;

import tragus.core.sample.Raster;
import tragus.vision.Filters;

/** Operations on pictures in which some pixels have no value. */
public final class Gaps {
  private Gaps() {}

  /** 1 where there is a value and 0 elsewhere. */
  public static Raster known(Raster image) {
    return image.map(value -> Double.isNaN(value) ? 0 : 1);
  }

  /** The Gaussian mean of the known pixels, at each known pixel. */
  public static Raster smoothed(Raster image, double sigma) {
    float[] values = image.values();
    float[] zeroed = new float[values.length];
    float[] known = new float[values.length];
    for (int i = 0; i < values.length; i++) {
      if (!Float.isNaN(values[i])) {
        zeroed[i] = values[i];
        known[i] = 1;
      }
    }
    float[] sum = Filters.gaussian(like(image, zeroed), sigma).values();
    float[] weight = Filters.gaussian(like(image, known), sigma).values();
    for (int i = 0; i < sum.length; i++) {
      sum[i] = known[i] == 0 ? Float.NaN : sum[i] / weight[i];
    }
    return like(image, sum);
  }

  /** Every gap filled from ever coarser copies, so that wide gaps fill as smoothly as narrow. */
  public static Raster filled(Raster image) {
    if (image.values().length == 1) {
      return image.map(value -> Double.isNaN(value) ? 0 : value);
    }
    Raster coarse = filled(halved(image));
    return Raster.of(
        image.width(),
        image.height(),
        (c, r) ->
            Float.isNaN(image.at(c, r))
                ? coarse.between((c - 0.5) / 2, (r - 0.5) / 2)
                : image.at(c, r));
  }

  /** Fills the gaps around which most pixels, within about sigma, are known. */
  public static Raster bridged(Raster image, double sigma) {
    float[] around = Filters.gaussian(known(image), sigma).values();
    float[] values = filled(image).values();
    for (int i = 0; i < values.length; i++) {
      values[i] = around[i] > 0.5 ? values[i] : image.values()[i];
    }
    return like(image, values);
  }

  /** The picture with no value wherever the mask has none. */
  public static Raster masked(Raster image, Raster mask) {
    float[] values = image.values().clone();
    for (int i = 0; i < values.length; i++) {
      values[i] = Float.isNaN(mask.values()[i]) ? Float.NaN : values[i];
    }
    return like(image, values);
  }

  /** The mean of the known pixels in each square of four. */
  public static Raster halved(Raster image) {
    return Raster.of(
        (image.width() + 1) / 2,
        (image.height() + 1) / 2,
        (column, row) -> {
          double sum = 0;
          int count = 0;
          for (int r = 2 * row; r < Math.min(2 * row + 2, image.height()); r++) {
            for (int c = 2 * column; c < Math.min(2 * column + 2, image.width()); c++) {
              if (!Float.isNaN(image.at(c, r))) {
                sum += image.at(c, r);
                count++;
              }
            }
          }
          return sum / count;
        });
  }

  /** A quantile of a sample of the known pixels, or 0 if it has none. */
  static float roughQuantile(Raster image, double share) {
    int step = 5;
    float quantile =
        Raster.of(
                Math.ceilDiv(image.width(), step),
                Math.ceilDiv(image.height(), step),
                (c, r) -> image.at(c * step, r * step))
            .quantile(share);
    return Float.isNaN(quantile) ? 0 : quantile;
  }

  public static Raster like(Raster image, float[] values) {
    return new Raster(image.width(), image.height(), values);
  }
}
