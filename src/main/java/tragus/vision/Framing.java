package tragus.vision;

import java.util.Arrays;
import tragus.core.sample.Eyes;

/** Cuts, turns and scales pictures for people to look at. No matcher sees the result. */
public final class Framing {
  private static final int WHITE = 0xffffffff;
  private static final int HEAD_WIDTH = 360;
  private static final int HEAD_HEIGHT = 440;
  private static final double HEAD_EYE_ROW = 200;
  private static final double HEAD_EYE_DISTANCE = 104;

  private Framing() {}

  /** The head with its hair and chin, the eyes level and in the same place in every picture. */
  public static Picture head(Picture picture, Eyes eyes) {
    double across = (eyes.rightX() - eyes.leftX()) / HEAD_EYE_DISTANCE;
    double down = (eyes.rightY() - eyes.leftY()) / HEAD_EYE_DISTANCE;
    double middle = HEAD_WIDTH / 2.0;
    return sampled(
        picture,
        HEAD_WIDTH,
        HEAD_HEIGHT,
        (eyes.leftX() + eyes.rightX()) / 2 - middle * across + HEAD_EYE_ROW * down,
        (eyes.leftY() + eyes.rightY()) / 2 - middle * down - HEAD_EYE_ROW * across,
        across,
        down);
  }

  /** The rectangle that {@link #head} shows. */
  public static Cutout ofHead(Eyes eyes) {
    double scale = eyes.distance() / HEAD_EYE_DISTANCE;
    double radians = Math.atan2(eyes.rightY() - eyes.leftY(), eyes.rightX() - eyes.leftX());
    double below = scale * (HEAD_HEIGHT / 2.0 - HEAD_EYE_ROW);
    return new Cutout(
        (eyes.leftX() + eyes.rightX()) / 2 - below * Math.sin(radians),
        (eyes.leftY() + eyes.rightY()) / 2 + below * Math.cos(radians),
        scale * HEAD_WIDTH,
        scale * HEAD_HEIGHT,
        radians);
  }

  /** A part of the picture, upright and so many pixels wide. */
  public static Picture cut(Picture picture, Cutout part, int width) {
    int height = (int) Math.round(width * part.height() / part.width());
    double across = Math.cos(part.radians()) * part.width() / width;
    double down = Math.sin(part.radians()) * part.width() / width;
    return sampled(
        picture,
        width,
        height,
        part.x() - (width * across - height * down) / 2,
        part.y() - (width * down + height * across) / 2,
        across,
        down);
  }

  /** The picture with no side longer than this. */
  public static Picture reduced(Picture picture, int longest) {
    double step = (double) Math.max(picture.width(), picture.height()) / longest;
    return step <= 1
        ? picture
        : sampled(
            picture,
            (int) Math.max(1, picture.width() / step),
            (int) Math.max(1, picture.height() / step),
            -0.5,
            -0.5,
            step,
            0);
  }

  /** From the corner (left, top), each new pixel to the right moves by (across, down). */
  private static Picture sampled(
      Picture picture, int width, int height, double left, double top, double across, double down) {
    // Several samples to a pixel where the picture shrinks, or pencil strokes would break up.
    int samples = (int) Math.clamp(Math.ceil(Math.hypot(across, down)), 1, 8);
    int[] argb = new int[width * height];
    double[] sum = new double[3];
    for (int pixel = 0; pixel < argb.length; pixel++) {
      Arrays.fill(sum, 0);
      int row = pixel / width;
      for (int i = 0; i < samples; i++) {
        for (int j = 0; j < samples; j++) {
          double x = pixel % width + (i + 0.5) / samples;
          double y = row + (j + 0.5) / samples;
          addBetween(picture, left + x * across - y * down, top + x * down + y * across, sum);
        }
      }
      argb[pixel] = 0xff000000;
      for (int channel = 0; channel < 3; channel++) {
        argb[pixel] |= (int) Math.round(sum[channel] / (samples * samples)) << (8 * channel);
      }
    }
    return new Picture(width, height, argb);
  }

  /** What lies outside the picture, or has no value, is white like the paper. */
  private static void addBetween(Picture picture, double x, double y, double[] sum) {
    for (int row = (int) Math.floor(y); row <= Math.floor(y) + 1; row++) {
      for (int column = (int) Math.floor(x); column <= Math.floor(x) + 1; column++) {
        boolean inside =
            column >= 0 && row >= 0 && column < picture.width() && row < picture.height();
        int colour = inside ? picture.argb()[row * picture.width() + column] : 0;
        double weight = (1 - Math.abs(x - column)) * (1 - Math.abs(y - row));
        for (int channel = 0; channel < 3; channel++) {
          sum[channel] += weight * (((colour == 0 ? WHITE : colour) >> (8 * channel)) & 255);
        }
      }
    }
  }
}
