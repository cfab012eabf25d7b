package tragus.recognition.face.render;

import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.DoubleStream;
import tragus.core.sample.Raster;
import tragus.recognition.face.align.FaceCrop;
import tragus.recognition.face.align.GenericHead;

/**
 * Random changes that leave a face the same person's. Each component is a standard deviation, in
 * eye distances unless it is an angle in degrees.
 *
 * @param distortion of the smooth errors of shape that an artist makes
 * @param misalignment of the errors that come from misplaced eyes
 * @param light of the slope from which a lamp shines
 * @param otherHair the chance that all but the face comes from another photo
 */
public record Variation(
    double distortion,
    double misalignment,
    double yaw,
    double pitch,
    double expression,
    double light,
    double otherHair) {
  /** What separates a photo from a picture that was made from it. */
  public static Variation same() {
    return new Variation(0.02, 0.015, 0, 0, 0, 0, 0);
  }

  /** What separates two pictures of one person. */
  public static Variation other() {
    return new Variation(0.04, 0.02, 10, 7, 0.06, 0.5, 0.5);
  }

  /**
   * The same for a real probe, which already has its artist's errors and has no light to change.
   */
  public static final Variation ANOTHER_POSE = new Variation(0, 0.02, 6, 5, 0, 0, 0);

  /** A {@link FaceCrop} with these changes; {@code another} is someone else's. */
  public Raster apply(Raster crop, Raster another, SplittableRandom random) {
    Raster dressed = random.nextDouble() < otherHair ? inOtherHair(crop, another, random) : crop;
    return reshaped(light > 0 ? relit(dressed, random) : dressed, random);
  }

  private static Raster inOtherHair(Raster crop, Raster another, SplittableRandom random) {
    double edge = random.nextDouble(1, 1.25);
    Raster own =
        SmoothField.of((x, y) -> SmoothField.within(Math.hypot(x / 1.15, (y - 0.4) / 1.5), edge));
    return Raster.of(
        crop.width(),
        crop.height(),
        (c, r) -> another.at(c, r) + own.at(c, r) * (crop.at(c, r) - another.at(c, r)));
  }

  /** Shades the generic head by Lambert's law, against how a lamp at the camera would. */
  private Raster relit(Raster crop, SplittableRandom random) {
    double lampX = light * random.nextGaussian();
    double lampY = light * random.nextGaussian();
    double lamp = Math.sqrt(1 + lampX * lampX + lampY * lampY);
    DoubleBinaryOperator shadows = SmoothField.random(random, 0.9);
    Raster gain =
        SmoothField.of(
            (x, y) -> {
              double slopeX =
                  (GenericHead.depth(x + 0.04, y) - GenericHead.depth(x - 0.04, y)) / 0.08;
              double slopeY =
                  (GenericHead.depth(x, y + 0.04) - GenericHead.depth(x, y - 0.04)) / 0.08;
              double facing = 1 / Math.sqrt(1 + slopeX * slopeX + slopeY * slopeY);
              double lit = Math.max(0, facing * (1 - lampX * slopeX - lampY * slopeY) / lamp);
              return (0.7 * lit + 0.3)
                  / (0.7 * facing + 0.3)
                  * Math.exp(0.3 * light * shadows.applyAsDouble(x, y));
            });
    return SmoothField.combined(crop, gain, (grey, factor) -> Math.min(1, grey * factor));
  }

  private Raster reshaped(Raster crop, SplittableRandom random) {
    double turn = Math.toRadians(yaw * random.nextGaussian());
    double nod = Math.toRadians(pitch * random.nextGaussian());
    double aside = Math.tan(turn);
    double upward = Math.tan(nod);
    // Alignment by the eyes enlarges a head that is turned.
    double shortening = Math.cos(turn) / Math.cos(nod);
    double smile = expression * random.nextGaussian();
    double jaw = expression * random.nextGaussian();
    double[] off =
        DoubleStream.generate(() -> misalignment * random.nextGaussian()).limit(4).toArray();
    DoubleBinaryOperator errorX = distortionField(random);
    DoubleBinaryOperator errorY = distortionField(random);
    Raster columns =
        SmoothField.of(
            (x, y) ->
                FaceCrop.UNIT
                    * (errorX.applyAsDouble(x, y)
                        + (off[0] + off[2] * x - off[3] * y)
                        - aside * GenericHead.depth(x, y)
                        - smile * mouthCorners(x, y) * Math.clamp(2.5 * x, -1, 1)));
    Raster rows =
        SmoothField.of(
            (x, y) ->
                FaceCrop.UNIT
                    * (errorY.applyAsDouble(x, y)
                        + (off[1] + off[3] * x + off[2] * y)
                        + (shortening - 1) * y
                        - upward * GenericHead.depth(x, y)
                        + 0.8 * smile * mouthCorners(x, y)
                        - jaw * GenericHead.bell(x / 0.8) * SmoothField.within(1.1, y)));
    return Raster.of(
        crop.width(),
        crop.height(),
        (c, r) -> crop.between(c + columns.at(c, r), r + rows.at(c, r)));
  }

  /** It leaves the eyes where they are, since alignment would put them back. */
  private DoubleBinaryOperator distortionField(SplittableRandom random) {
    DoubleBinaryOperator field = SmoothField.random(random, 0.6);
    double left = field.applyAsDouble(-0.5, 0);
    double right = field.applyAsDouble(0.5, 0);
    return (x, y) ->
        distortion
            * (field.applyAsDouble(x, y)
                - ((left + right) / 2 + (right - left) * Math.clamp(x, -0.5, 0.5))
                    * Math.exp(-x * x / 2 - y * y));
  }

  private static double mouthCorners(double x, double y) {
    double across = (Math.abs(x) - 0.45) / 0.35;
    double down = (y - 1.05) / 0.4;
    return Math.exp(-across * across - down * down);
  }
}
