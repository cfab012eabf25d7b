package tragus.recognition.face.detect;

import tragus.core.sample.Raster;
import tragus.vision.Filters;
import tragus.vision.Morphology;

/**
 * Draws each eye toward its iris, a dark spot with a round rim. The fewer votes an eye had, the
 * further it may go. Lengths are in eye distances.
 */
final class Irises {
  private static final int PIXELS_PER_UNIT = 50;
  private static final int REACH = 18;
  private static final double RADIUS = 0.092;

  /** The Gaussians whose difference is the template of an iris on its white. */
  private static final double SPOT = 0.05;

  private static final double SURROUND = 0.12;

  /** In view pixels, the widest glint, or pupil lit up by a near-infrared lamp, to paint out. */
  private static final int GLINT = 7;

  /** The log odds of the best spot against plain skin. */
  private static final double PULL = 6;

  private Irises() {}

  static FaceAxes of(ImagePyramid picture, EyePair eyes) {
    return FaceAxes.through(
        near(picture, eyes.frame().movedTo(FaceAxes.LEFT_EYE), eyes.left().votes()),
        near(picture, eyes.frame().movedTo(FaceAxes.RIGHT_EYE), eyes.right().votes()));
  }

  private static Offset near(ImagePyramid picture, FaceAxes eye, double votes) {
    FaceAxes pixels = eye.scaled(1.0 / PIXELS_PER_UNIT);
    Raster likeness = likeness(picture.view(pixels, 2 * REACH + 1, 2 * REACH + 1, 0.5));
    double best = 1e-3;
    for (int y = REACH / 2; y <= 3 * REACH / 2; y++) {
      for (int x = REACH / 2; x <= 3 * REACH / 2; x++) {
        best = Math.max(best, likeness.at(x, y));
      }
    }
    double spread = PIXELS_PER_UNIT * (0.025 + 0.08 / Math.sqrt(1 + votes));
    var sum = new Offset(0, 0);
    double total = 0;
    for (int y = -REACH; y <= REACH; y++) {
      for (int x = -REACH; x <= REACH; x++) {
        double like = Math.min(1, likeness.at(REACH + x, REACH + y) / best);
        double weight = Math.exp(PULL * like - (x * x + y * y) / (2 * spread * spread));
        sum = sum.plus(new Offset(x, y).times(weight));
        total += weight;
      }
    }
    return pixels.inPicture(sum.times(1 / total));
  }

  private static Raster likeness(Raster view) {
    Raster unlit = logarithm(Morphology.opened(view, GLINT));
    Raster spot = Filters.gaussian(unlit, SPOT * PIXELS_PER_UNIT);
    Raster around = Filters.gaussian(unlit, SURROUND * PIXELS_PER_UNIT);
    var rim = new IrisRim(Filters.gaussian(logarithm(view), 1), RADIUS * PIXELS_PER_UNIT);
    return Raster.of(
        view.width(), view.height(), (x, y) -> around.at(x, y) - spot.at(x, y) + rim.at(x, y) / 2);
  }

  /** On this scale an iris in shadow stands out as well as one in the light. */
  private static Raster logarithm(Raster view) {
    return ContrastNormalisation.STRETCHED
        .of(view, PIXELS_PER_UNIT)
        .map(grey -> Math.log(grey + 0.3));
  }
}
