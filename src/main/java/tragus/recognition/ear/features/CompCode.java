package tragus.recognition.ear.features;

import java.util.List;
import java.util.stream.IntStream;
import tragus.core.sample.Raster;
import tragus.numeric.Matrix;
import tragus.recognition.ear.preprocess.Gaps;

/** Competitive coding (Kong and Zhang, 2004): the direction in which a groove answers most. */
final class CompCode {
  static final int DIRECTIONS = 6;

  private static final int REACH = 8;
  private static final int SIZE = 2 * REACH + 1;
  private static final double WAVELENGTH = 14;
  private static final double SIGMA = 3.5;
  private static final Matrix FILTERS =
      Matrix.ofRows(IntStream.range(0, DIRECTIONS).mapToObj(CompCode::gabor).toList());

  private CompCode() {}

  /** From 1, for a vertical groove, to the number of directions. */
  static Raster of(Raster depth) {
    float[] codes = new float[depth.values().length];
    for (int row = 0; row < depth.height(); row++) {
      Matrix responses = Matrix.ofRows(windows(depth, row)).timesTransposed(FILTERS);
      for (int column = 0; column < depth.width(); column++) {
        float[] response = responses.row(column);
        int deepest = 0;
        for (int direction = 1; direction < DIRECTIONS; direction++) {
          deepest = response[direction] < response[deepest] ? direction : deepest;
        }
        codes[row * depth.width() + column] = deepest + 1;
      }
    }
    return Gaps.like(depth, codes);
  }

  private static List<float[]> windows(Raster depth, int row) {
    return IntStream.range(0, depth.width())
        .mapToObj(
            column ->
                Raster.of(
                        SIZE,
                        SIZE,
                        (c, r) ->
                            depth.at(
                                Math.clamp(column + c - REACH, 0, depth.width() - 1),
                                Math.clamp(row + r - REACH, 0, depth.height() - 1)))
                    .values())
        .toList();
  }

  /** The even part of a Gabor filter, less its mean. */
  private static float[] gabor(int direction) {
    double angle = Math.PI * direction / DIRECTIONS;
    Raster filter =
        Raster.of(
            SIZE,
            SIZE,
            (c, r) -> {
              double across = (c - REACH) * Math.cos(angle) + (r - REACH) * Math.sin(angle);
              double away = Math.hypot(c - REACH, r - REACH) / SIGMA;
              return Math.exp(-away * away / 2) * Math.cos(2 * Math.PI * across / WAVELENGTH);
            });
    double mean =
        IntStream.range(0, SIZE * SIZE).mapToDouble(i -> filter.values()[i]).sum() / (SIZE * SIZE);
    return filter.map(value -> value - mean).values();
  }
}
