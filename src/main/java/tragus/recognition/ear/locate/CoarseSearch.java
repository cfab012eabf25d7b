package tragus.recognition.ear.locate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tragus.core.Parallel;
import tragus.core.sample.Raster;
import tragus.core.sample.Side;
import tragus.numeric.Matrix;
import tragus.recognition.ear.preprocess.MillimetreGrid;
import tragus.recognition.ear.preprocess.RigidTransform;
import tragus.vision.Filters;

/**
 * Correlates a whole overview with the shape template, left and right, at a range of turns and
 * widths.
 */
final class CoarseSearch {
  private static final int TURN_STEP = 12;
  private static final int REACH = (int) (ShapeTemplate.RADIUS / LocalRelief.OVERVIEW_PITCH) - 1;
  private static final int SIZE = 2 * REACH + 1;

  /** A mean square of relief below which there is only smooth skin, and no need to correlate. */
  private static final double SMOOTH = 0.04;

  private static final int PEAKS_A_SIDE = 5;

  private final List<TemplatePose> turns = new ArrayList<>();
  private final Matrix templates;

  CoarseSearch(int leastDegrees, int mostDegrees, double[] widths) {
    for (Side side : Side.values()) {
      for (int degrees = leastDegrees; degrees <= mostDegrees; degrees += TURN_STEP) {
        for (double width : widths) {
          turns.add(new TemplatePose(0, 0, degrees, 1, width, side, 0));
        }
      }
    }
    templates = Matrix.ofRows(turns.stream().map(CoarseSearch::rendered).toList()).normaliseRows();
  }

  private static float[] rendered(TemplatePose turn) {
    RigidTransform upright =
        RigidTransform.upright(turn.canalX(), turn.canalY(), turn.degrees(), turn.side());
    double half = REACH * LocalRelief.OVERVIEW_PITCH;
    var grid = new MillimetreGrid(-half, half, LocalRelief.OVERVIEW_PITCH, SIZE, SIZE);
    return Raster.of(
            SIZE,
            SIZE,
            (c, r) -> {
              double x = upright.x(grid.x(c), grid.y(r), 0) / turn.width();
              double y = upright.y(grid.x(c), grid.y(r), 0);
              return ShapeTemplate.weight(x, y) * ShapeTemplate.relief(x, y);
            })
        .values();
  }

  /**
   * Up to so many distinct places, the best first.
   *
   * @param faint the least correlation that counts
   * @param farBehind how far a place's correlation may lie below the best
   */
  List<TemplatePose> best(LocalRelief overview, int most, double faint, double farBehind) {
    List<TemplatePose> found =
        TemplatePose.bestDistinct(
            Parallel.map(
                peaks(overview), peak -> peak.refined(overview, TemplateCorrelation.WHOLE, 2, 1)),
            most);
    return found.stream()
        .filter(
            pose ->
                pose.correlation() > Math.max(faint, found.getFirst().correlation() - farBehind))
        .toList();
  }

  /** The likeliest few places of each side, roughly. */
  private List<TemplatePose> peaks(LocalRelief overview) {
    Raster heights = overview.heights().map(height -> Double.isNaN(height) ? 0 : height);
    Raster energy = Filters.gaussian(heights.map(h -> h * h), 14 / LocalRelief.OVERVIEW_PITCH);
    Raster padded =
        Raster.of(
            heights.width() + 2 * REACH,
            heights.height() + 2 * REACH,
            (c, r) ->
                heights.contains(c - REACH, r - REACH) ? heights.at(c - REACH, r - REACH) : 0);
    List<TemplatePose> found = new ArrayList<>();
    for (int row = 0; row < heights.height(); row++) {
      found.addAll(alongRow(overview.grid(), padded, energy, row));
    }

    List<TemplatePose> peaks = new ArrayList<>();
    for (Side side : Side.values()) {
      peaks.addAll(
          TemplatePose.bestDistinct(
              found.stream().filter(p -> p.side() == side).toList(), PEAKS_A_SIDE));
    }
    return peaks;
  }

  /** Tries every other cell, as on a chessboard: the shape template's folds are wider than that. */
  private List<TemplatePose> alongRow(MillimetreGrid grid, Raster padded, Raster energy, int row) {
    int[] columns =
        IntStream.range(0, grid.columns())
            .filter(column -> (column + row) % 2 == 0 && energy.at(column, row) > SMOOTH)
            .toArray();
    Matrix windows = Matrix.zeros(columns.length, SIZE * SIZE);
    for (int i = 0; i < columns.length; i++) {
      for (int r = 0; r < SIZE; r++) {
        int from = (row + r) * padded.width() + columns[i];
        System.arraycopy(padded.values(), from, windows.values(), (i * SIZE + r) * SIZE, SIZE);
      }
    }
    float[] products = windows.timesTransposed(templates).values();
    List<TemplatePose> found = new ArrayList<>();
    for (int i = 0; i < products.length; i++) {
      int column = columns[i / turns.size()];
      // About this many cells lie under the shape template, which brings the figure near a
      // correlation.
      double correlation = products[i] / Math.sqrt(550 * (energy.at(column, row) + SMOOTH));
      if (correlation > 0.3) {
        TemplatePose turn = turns.get(i % turns.size());
        found.add(
            new TemplatePose(
                grid.x(column),
                grid.y(row),
                turn.degrees(),
                1,
                turn.width(),
                turn.side(),
                correlation));
      }
    }
    return found;
  }
}
