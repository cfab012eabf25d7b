package tragus.recognition.face.detect;

import java.util.OptionalInt;
import tragus.core.sample.Raster;
import tragus.recognition.face.detect.Proposals.SweepKind;
import tragus.vision.Filters;

/**
 * Finds how to turn a picture that lies on its side or on its head. The cascades decide, since they
 * know only upright faces; a network finds a face upside down too, and takes its mouth for its
 * eyes.
 */
public final class UprightTurn {
  /** The face that a picture was taken of is no small part of it. */
  private static final int LONGEST = 360;

  private static final double A_FACE = 7.5;
  private static final double CLEAR_LEAD = 2.5;

  private UprightTurn() {}

  /** The degrees clockwise; empty unless a face shows clearly better so. */
  public static OptionalInt of(Raster image, boolean withTilts) {
    SweepKind sweep = withTilts ? SweepKind.QUICK : SweepKind.UPRIGHT;
    Raster upright = reduced(image, 1);
    Raster turned = upright;
    int best = 0;
    double most = A_FACE;
    for (int degrees = 90; degrees < 360; degrees += 90) {
      Raster before = turned;
      turned =
          Raster.of(
              /* width= */ before.height(),
              /* height= */ before.width(),
              (c, r) -> before.at(r, before.height() - 1 - c));
      double evidence = EyeLocator.evidence(turned, sweep);
      if (evidence > most) {
        best = degrees;
        most = evidence;
      }
    }
    return best != 0 && most > EyeLocator.evidence(upright, SweepKind.QUICK) + CLEAR_LEAD
        ? OptionalInt.of(best)
        : OptionalInt.empty();
  }

  /** Small, and so many times as wide for its height. */
  static Raster reduced(Raster image, double widen) {
    double width = image.width() * widen;
    double scale = Math.min(Math.max(1, 1 / widen), LONGEST / Math.max(width, image.height()));
    return Filters.resized(
        image,
        (int) Math.max(1, Math.round(scale * width)),
        (int) Math.max(1, Math.round(scale * image.height())));
  }
}
