package tragus.recognition.face.prepare;

import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import tragus.core.Problem;
import tragus.core.sample.Raster;
import tragus.records.searches.Step;

/**
 * Filters that make what a picture holds easier to see. None puts in anything that is not there.
 */
final class Enhancement {
  private static final int BLOCK = 8;
  private static final int GREYS = 256;

  private Enhancement() {}

  /** The tone curve that evens out the histogram of these greys. */
  static DoubleUnaryOperator equalising(Raster greys, double amount) {
    require(amount, 0, 1, "The amount of equalising");
    double[] below = new double[GREYS + 1];
    for (float grey : greys.values()) {
      below[Math.clamp((int) (grey * GREYS), 0, GREYS - 1) + 1]++;
    }
    Arrays.parallelPrefix(below, Double::sum);
    return grey -> {
      int bin = Math.clamp((int) (grey * GREYS), 0, GREYS - 1);
      double even =
          (below[bin] + (grey * GREYS - bin) * (below[bin + 1] - below[bin])) / below[GREYS];
      return grey + amount * (even - grey);
    };
  }

  /**
   * Held between the neighbours' greys, since the halo of an ordinary mask could pass for a scar.
   */
  static Raster sharpened(Raster image, Step.Sharpen step) {
    require(step.amount(), 0, 5, "The amount of sharpening");
    require(step.radius(), 1, 20, "The radius of sharpening");
    Raster blurred = around(around(image, step.radius(), Double::sum), step.radius(), Double::sum);
    Raster darkest = around(image, step.radius(), Math::min);
    Raster lightest = around(image, step.radius(), Math::max);
    double count = Math.pow(2 * step.radius() + 1, 4);
    return Raster.of(
        image.width(),
        image.height(),
        (c, r) ->
            Math.clamp(
                image.at(c, r) + step.amount() * (image.at(c, r) - blurred.at(c, r) / count),
                darkest.at(c, r),
                lightest.at(c, r)));
  }

  static Raster denoised(Raster image, double noise) {
    require(noise, 0, 0.5, "The strength of noise");
    return Raster.of(
        image.width(),
        image.height(),
        (column, row) -> {
          double sum = 0;
          int count = 0;
          for (int r = row - 2; r <= row + 2; r++) {
            for (int c = column - 2; c <= column + 2; c++) {
              float other = near(image, c, r);
              if (Math.abs(other - image.at(column, row)) <= noise) {
                sum += other;
                count++;
              }
            }
          }
          return sum / count;
        });
  }

  static Raster deblocked(Raster image, double edge) {
    require(edge, 0, 0.5, "The strength of block edges");
    return transposed(deblockedAcross(transposed(deblockedAcross(image, edge)), edge));
  }

  /** A step at a block's edge becomes a slope over the two pixels on either side. */
  private static Raster deblockedAcross(Raster image, double edge) {
    int phase = blockPhase(image, edge);
    return Raster.of(
        image.width(),
        image.height(),
        (column, row) -> {
          int past = Math.floorMod(column - phase + BLOCK / 2, BLOCK) - BLOCK / 2;
          double jump = near(image, column - past, row) - near(image, column - past - 1, row);
          double share =
              switch (past) {
                case -2 -> 0.2;
                case -1 -> 0.4;
                case 0 -> -0.4;
                case 1 -> -0.2;
                default -> 0;
              };
          return Math.clamp(
              image.at(column, row) + (Math.abs(jump) <= edge ? share * jump : 0), 0, 1);
        });
  }

  /** The column, from 0 to 7, at which blocks begin: an earlier crop may have moved it. */
  private static int blockPhase(Raster image, double edge) {
    double[] jumps = new double[BLOCK];
    for (int row = 0; row < image.height(); row++) {
      for (int column = 1; column <= (image.width() - 1) / BLOCK * BLOCK; column++) {
        jumps[column % BLOCK] +=
            Math.min(edge, Math.abs(image.at(column, row) - image.at(column - 1, row)));
      }
    }
    return IntStream.range(0, BLOCK)
        .reduce((best, next) -> jumps[next] > jumps[best] ? next : best)
        .orElseThrow();
  }

  static Raster deinterlaced(Raster image, boolean lower) {
    int last = image.height() - 1;
    return Raster.of(
        image.width(),
        image.height(),
        (c, r) ->
            r % 2 == (lower ? 1 : 0)
                ? image.at(c, r)
                : (near(image, c, r == 0 ? 1 : r - 1) + near(image, c, r == last ? r - 1 : r + 1))
                    / 2);
  }

  /** Folds the square around each pixel, by rows and then by columns. */
  private static Raster around(Raster image, int radius, DoubleBinaryOperator fold) {
    return along(along(image, radius, 1, 0, fold), radius, 0, 1, fold);
  }

  private static Raster along(
      Raster image, int radius, int across, int down, DoubleBinaryOperator fold) {
    return Raster.of(
        image.width(),
        image.height(),
        (c, r) -> {
          double folded = near(image, c - radius * across, r - radius * down);
          for (int i = 1 - radius; i <= radius; i++) {
            folded = fold.applyAsDouble(folded, near(image, c + i * across, r + i * down));
          }
          return folded;
        });
  }

  private static Raster transposed(Raster image) {
    return Raster.of(image.height(), image.width(), (x, y) -> image.at(y, x));
  }

  private static float near(Raster image, int column, int row) {
    return image.at(
        Math.clamp(column, 0, image.width() - 1), Math.clamp(row, 0, image.height() - 1));
  }

  static void require(double value, double least, double most, String what) {
    if (!(value >= least && value <= most)) {
      throw new Problem(
          "%s must be from %s to %s."
              .formatted(what, least, most)
              .replace(".0 ", " ")
              .replace(".0.", "."));
    }
  }
}
