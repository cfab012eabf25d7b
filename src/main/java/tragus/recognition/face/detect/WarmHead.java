package tragus.recognition.face.detect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tragus.core.sample.Eyes;
import tragus.core.sample.Located;
import tragus.core.sample.Raster;
import tragus.vision.Filters;

/**
 * Proposes the eyes of a thermal image, in which warm is bright. The head is the top of the largest
 * warm region, and the inner corners of the eyes are a pair of the warmest spots in it.
 */
final class WarmHead {
  private static final int LONGER_SIDE = 200;

  // A head's proportions, as shares of its width.
  private static final double EYE_DISTANCE = 0.44;
  private static final double HIGHEST_EYES = 0.25;
  private static final double LOWEST_EYES = 0.95;

  /** The inner corners of the eyes lie this far from the middle, in eye distances. */
  private static final double CORNER = 0.25;

  private static final double NARROWEST_HEAD = 12;

  /** It is a proposal for the analyst to confirm, so it is always doubtful. */
  private static final double CONFIDENCE = 0.3;

  private final Raster warmth;
  private final int[] lefts;
  private final int[] rights;

  private WarmHead(Raster warmth) {
    this.warmth = warmth;
    lefts = new int[warmth.height()];
    rights = new int[warmth.height()];
    Arrays.fill(lefts, warmth.width());
    for (int pixel : largestRegion((warmth.quantile(0.1) + warmth.quantile(0.99)) / 2)) {
      int row = pixel / warmth.width();
      lefts[row] = Math.min(lefts[row], pixel % warmth.width());
      rights[row] = Math.max(rights[row], pixel % warmth.width());
    }
  }

  static Optional<Located<Eyes>> eyes(Raster image) {
    double step = Math.max(1, Math.max(image.width(), image.height()) / (double) LONGER_SIDE);
    Raster small =
        Filters.resized(
            image, (int) Math.ceil(image.width() / step), (int) Math.ceil(image.height() / step));
    return new WarmHead(Filters.gaussian(small, 1))
        .axes()
        .map(
            found ->
                new FaceAxes(
                    found
                        .origin()
                        .plus(new Offset(0.5, 0.5))
                        .times(step)
                        .minus(new Offset(0.5, 0.5)),
                    found.roll(),
                    found.unit() * step))
        .map(found -> new Located<>(found.eyes(), CONFIDENCE, true));
  }

  private Optional<FaceAxes> axes() {
    int top = 0;
    while (top < lefts.length && lefts[top] > rights[top]) {
      top++;
    }
    // Going down from the top, a head is at its widest before it is as tall as it is wide.
    double width = 0;
    double middle = 0;
    for (int row = top;
        row < lefts.length && row - top <= Math.max(NARROWEST_HEAD, 0.8 * width);
        row++) {
      if (rights[row] - lefts[row] > width) {
        width = rights[row] - lefts[row];
        middle = (rights[row] + lefts[row]) / 2.0;
      }
    }
    if (width < NARROWEST_HEAD) {
      return Optional.empty();
    }
    List<FaceAxes> guesses = new ArrayList<>();
    for (double down = HIGHEST_EYES; down <= LOWEST_EYES; down += 0.01) {
      for (double aside = -0.12; aside <= 0.12; aside += 0.01) {
        for (int degrees = -12; degrees <= 12; degrees += 3) {
          guesses.add(
              new FaceAxes(
                  new Offset(middle + aside * width, top + down * width),
                  Math.toRadians(degrees),
                  EYE_DISTANCE * width));
        }
      }
    }
    return guesses.stream()
        .max(Comparator.comparingDouble(this::fit))
        .filter(
            best ->
                warmth.contains(best.leftEye().x(), best.leftEye().y())
                    && warmth.contains(best.rightEye().x(), best.rightEye().y()));
  }

  /** Both corners must be warmer than the eyes, the brows, the cheeks and the nose around them. */
  private double fit(FaceAxes guess) {
    double least = Double.POSITIVE_INFINITY;
    for (int side = -1; side <= 1; side += 2) {
      double corner = at(guess, side * CORNER, 0);
      double around =
          at(guess, side * 0.5, 0)
              + at(guess, side * 0.45, -0.3)
              + at(guess, side * 0.45, 0.45)
              + at(guess, 0, 0.55);
      // A corner that lies outside the warm region would gain from the cold around it.
      least = Math.min(least, 1.5 * corner - around / 4);
    }
    return least;
  }

  private double at(FaceAxes guess, double x, double y) {
    Offset place = guess.inPicture(new Offset(x, y));
    return warmth.between(place.x(), place.y());
  }

  private List<Integer> largestRegion(double threshold) {
    float[] values = warmth.values();
    int width = warmth.width();
    boolean[] taken = new boolean[values.length];
    List<Integer> largest = List.of();
    for (int seed = 0; seed < values.length; seed++) {
      if (taken[seed] || !(values[seed] > threshold)) {
        continue;
      }
      taken[seed] = true;
      List<Integer> region = new ArrayList<>(List.of(seed));
      for (int next = 0; next < region.size(); next++) {
        int pixel = region.get(next);
        int left = pixel % width == 0 ? -1 : pixel - 1;
        int right = pixel % width == width - 1 ? -1 : pixel + 1;
        for (int beside : new int[] {left, right, pixel - width, pixel + width}) {
          if (beside >= 0
              && beside < values.length
              && !taken[beside]
              && values[beside] > threshold) {
            taken[beside] = true;
            region.add(beside);
          }
        }
      }
      largest = region.size() > largest.size() ? region : largest;
    }
    return largest;
  }
}
