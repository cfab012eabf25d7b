package tragus.recognition.face.align;

import java.util.function.DoubleBinaryOperator;
import tragus.core.sample.Eyes;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;

/**
 * The tuned preset's aligned face. It has the size of the paper's and takes in 1.3 times as much,
 * for the outline of the hair and jaw. Places in it are given as x and y in eye distances from the
 * point between the eyes.
 */
public final class FaceCrop {
  public static final int WIDTH = 200;
  public static final int HEIGHT = 250;
  public static final double WIDER = 1.3;

  /** The pixels between the eyes. */
  public static final double UNIT = 75 / WIDER;

  private static final double CENTRE = 99.5;
  private static final int EYE_ROW = 115;

  public static final Eyes EYES = new Eyes(CENTRE - UNIT / 2, EYE_ROW, CENTRE + UNIT / 2, EYE_ROW);

  /** From this yaw on, the nose hides so much of the far side that the near side replaces it. */
  private static final double HALF_HIDDEN = 30;

  private FaceCrop() {}

  public static Raster of(Sample.Face face) {
    return narrowed(face, 1);
  }

  /** The face as it would look from the front, if its head is like the generic one. */
  public static Raster frontalised(Sample.Face face, double yaw) {
    double cos = Math.cos(Math.toRadians(yaw));
    double sin = Math.sin(Math.toRadians(yaw));
    Raster turned = narrowed(face, cos);
    return draw(
        (x, y) -> {
          double seen = Math.abs(yaw) < HALF_HIDDEN ? x : -Math.copySign(x, yaw);
          return at(turned, cos * seen + sin * GenericHead.depth(seen, y), y);
        });
  }

  /** A crop cut again, with these points of it as the eyes, and enlarged about their middle. */
  public static Raster recut(Raster crop, Eyes eyes, double enlargement) {
    FaceAlignment frame = framed(enlargement);
    return frame.cut(crop, frame.placement(eyes, null));
  }

  /** A crop whose value at each x and y is given. */
  public static Raster draw(DoubleBinaryOperator value) {
    return Raster.of(
        WIDTH,
        HEIGHT,
        (column, row) -> value.applyAsDouble((column - CENTRE) / UNIT, (row - EYE_ROW) / UNIT));
  }

  public static float at(Raster crop, double x, double y) {
    return crop.between(column(x), row(y));
  }

  public static double column(double x) {
    return CENTRE + UNIT * x;
  }

  public static double row(double y) {
    return EYE_ROW + UNIT * y;
  }

  private static Raster narrowed(Sample.Face face, double share) {
    return framed(share).cut(face);
  }

  private static FaceAlignment framed(double share) {
    double half = share * UNIT / 2;
    return new FaceAlignment(
        WIDTH, HEIGHT, new Eyes(CENTRE - half, EYE_ROW, CENTRE + half, EYE_ROW));
  }
}
