package tragus.recognition.face.render;

import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import tragus.core.sample.Raster;
import tragus.recognition.face.align.FaceCrop;
import tragus.vision.Filters;

/** Fields over a {@link FaceCrop} that change slowly, and so are computed on a coarser grid. */
final class SmoothField {
  private static final int COLUMNS = FaceCrop.WIDTH / 5;
  private static final int ROWS = FaceCrop.HEIGHT / 5;

  private SmoothField() {}

  /** The field whose value at each x and y is given. */
  static Raster of(DoubleBinaryOperator value) {
    Raster coarse =
        Raster.of(
            COLUMNS,
            ROWS,
            (column, row) ->
                value.applyAsDouble(
                    (5 * column + 2 - FaceCrop.column(0)) / FaceCrop.UNIT,
                    (5 * row + 2 - FaceCrop.row(0)) / FaceCrop.UNIT));
    return Filters.resized(coarse, FaceCrop.WIDTH, FaceCrop.HEIGHT);
  }

  /**
   * Random values with a deviation of about 1, that are alike over about this many eye distances.
   */
  static DoubleBinaryOperator random(SplittableRandom random, double reach) {
    int knots = (int) (5 / reach) + 2;
    Raster values = Raster.of(knots, knots, (_, _) -> 1.3 * random.nextGaussian());
    return (x, y) -> values.between((x + 2.5) / reach, (y + 2.5) / reach);
  }

  /** It falls from 1 to 0 as {@code distance} passes {@code edge}. */
  static double within(double distance, double edge) {
    return 1 / (1 + Math.exp(20 * (distance - edge)));
  }

  /** A picture made from two others, pixel by pixel. */
  static Raster combined(Raster one, Raster other, DoubleBinaryOperator value) {
    float[] a = one.values();
    float[] b = other.values();
    float[] values = new float[a.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) value.applyAsDouble(a[i], b[i]);
    }
    return new Raster(one.width(), one.height(), values);
  }

  /** A quantile of every fourth row and column, which is as good and far quicker. */
  static double quantile(Raster image, double share) {
    return Raster.of(image.width() / 4, image.height() / 4, (x, y) -> image.at(4 * x, 4 * y))
        .quantile(share);
  }
}
