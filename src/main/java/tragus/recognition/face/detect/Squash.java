package tragus.recognition.face.detect;

import java.util.OptionalDouble;
import tragus.core.sample.Eyes;
import tragus.core.sample.Raster;
import tragus.recognition.face.detect.Proposals.SweepKind;

/**
 * Tells a face that a recorder stored at half its width or height, by how it looks when stretched
 * back.
 */
public final class Squash {
  private static final double A_FACE = 8.5;

  /** The cascades like a face a little narrow, so narrowing must gain more than widening. */
  private static final double GAIN_OF_WIDENING = -0.3;

  private static final double GAIN_OF_NARROWING = 1.8;

  /** Eye distances round a face that are looked at. */
  private static final double AROUND = 3.2;

  /** A glance at a squashed face, stretched back, seldom loses more votes than this. */
  private static final int VOTES_LOST = 2;

  private Squash() {}

  /** How many times wider the picture should be, if a face shows best so. */
  public static OptionalDouble in(Raster image) {
    return in(image, true, true);
  }

  private static OptionalDouble in(Raster image, boolean mayBeNarrow, boolean mayBeWide) {
    if (mayBeNarrow && gainsByWidening(image)) {
      return OptionalDouble.of(2);
    }
    return mayBeWide && gainsByNarrowing(image) ? OptionalDouble.of(0.5) : OptionalDouble.empty();
  }

  private static boolean gainsByWidening(Raster image) {
    double widened = evidence(image, 2);
    return widened > A_FACE && widened > evidence(image, 1) + GAIN_OF_WIDENING;
  }

  private static boolean gainsByNarrowing(Raster image) {
    double narrowed = evidence(image, 0.5);
    return narrowed > A_FACE
        && narrowed > evidence(image, 1) + GAIN_OF_NARROWING
        && narrowed > evidence(image, 0.75);
  }

  /** The same for the face with these eyes. Three glances clear most faces. */
  public static OptionalDouble at(Eyes eyes, Raster image) {
    long least = Glance.votes(eyes, image, 1) - VOTES_LOST;
    boolean mayBeNarrow = Glance.votes(eyes, image, 1.8) >= least;
    boolean mayBeWide = Glance.votes(eyes, image, 0.55) >= least;
    if (!mayBeNarrow && !mayBeWide) {
      return OptionalDouble.empty();
    }
    double reach = AROUND * eyes.distance();
    int left = (int) Math.clamp((eyes.leftX() + eyes.rightX()) / 2 - reach, 0, image.width() - 1);
    int top = (int) Math.clamp((eyes.leftY() + eyes.rightY()) / 2 - reach, 0, image.height() - 1);
    return in(
        Raster.of(
            Math.clamp((long) (2 * reach), 1, image.width() - left),
            Math.clamp((long) (2.5 * reach), 1, image.height() - top),
            (c, r) -> image.at(left + c, top + r)),
        mayBeNarrow,
        mayBeWide);
  }

  private static double evidence(Raster image, double widen) {
    return EyeLocator.evidence(UprightTurn.reduced(image, widen), SweepKind.UPRIGHT);
  }
}
