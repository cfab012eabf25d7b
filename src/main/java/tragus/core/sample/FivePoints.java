package tragus.core.sample;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeName;
import tragus.core.Problem;

/**
 * The eyes, the tip of the nose and the corners of the mouth. "Left" is the image's left. Unlike
 * the eyes alone, they give the size and the pose of a head that is turned.
 */
@JsonTypeName("FivePoints")
public record FivePoints(
    @JsonProperty("eyes") Eyes eyes,
    @JsonProperty("nose_x") double noseX,
    @JsonProperty("nose_y") double noseY,
    @JsonProperty("mouth_left_x") double mouthLeftX,
    @JsonProperty("mouth_left_y") double mouthLeftY,
    @JsonProperty("mouth_right_x") double mouthRightX,
    @JsonProperty("mouth_right_y") double mouthRightY)
    implements FaceLandmarks {
  /** Eyes closer than this share of a face's size have been brought together by a turn. */
  private static final double FRONTAL_SPAN = 0.85;

  /**
   * Below this share they no longer help to frame the head. In between they count less and less.
   */
  private static final double TURNED_SPAN = 0.5;

  /**
   * How far past the near eye the hidden one is taken to lie, as a share of the way to the mouth.
   */
  private static final double HIDDEN_EYE = 0.2;

  /** From x and y of each point, in the order of the components. */
  public static FivePoints of(double[] xy) {
    return new FivePoints(
        new Eyes(xy[0], xy[1], xy[2], xy[3]), xy[4], xy[5], xy[6], xy[7], xy[8], xy[9]);
  }

  /**
   * The points of a profile, from the three that can be seen. The hidden eye and corner of the
   * mouth go just beyond the visible ones, where a detector puts them.
   */
  public static FivePoints ofProfile(
      double eyeX, double eyeY, double noseX, double noseY, double mouthX, double mouthY) {
    double rightwardX = HIDDEN_EYE * (mouthY - eyeY);
    double rightwardY = HIDDEN_EYE * (eyeX - mouthX);
    double facing = (noseX - eyeX) * rightwardX + (noseY - eyeY) * rightwardY;
    if (!(Math.abs(facing) > 0) || !(mouthY > eyeY)) {
      throw new Problem(
          "On a profile the mouth must lie below the eye, and the tip of the nose in front of both. Place them again.");
    }
    double leftX = facing > 0 ? 0 : -rightwardX;
    double leftY = facing > 0 ? 0 : -rightwardY;
    return new FivePoints(
        new Eyes(eyeX + leftX, eyeY + leftY, eyeX + leftX + rightwardX, eyeY + leftY + rightwardY),
        noseX,
        noseY,
        mouthX + leftX,
        mouthY + leftY,
        mouthX + leftX + rightwardX,
        mouthY + leftY + rightwardY);
  }

  /** The x and y of each point, in the order of the components. */
  public double[] coordinates() {
    return new double[] {
      eyes.leftX(),
      eyes.leftY(),
      eyes.rightX(),
      eyes.rightY(),
      noseX,
      noseY,
      mouthLeftX,
      mouthLeftY,
      mouthRightX,
      mouthRightY
    };
  }

  /**
   * The pixels from between the eyes to the middle of the mouth. It is about the distance between
   * the eyes of a frontal face, and does not shrink as the head turns.
   */
  @Override
  public double size() {
    return Math.hypot(
            mouthLeftX + mouthRightX - eyes.leftX() - eyes.rightX(),
            mouthLeftY + mouthRightY - eyes.leftY() - eyes.rightY())
        / 2;
  }

  public FivePoints withEyes(Eyes other) {
    return new FivePoints(other, noseX, noseY, mouthLeftX, mouthLeftY, mouthRightX, mouthRightY);
  }

  @Override
  public FivePoints inImageOrder() {
    return this;
  }

  @Override
  public Eyes frame() {
    double turned =
        Math.min(1, (FRONTAL_SPAN - eyes.distance() / size()) / (FRONTAL_SPAN - TURNED_SPAN));
    if (!(turned > 0)) {
      return eyes;
    }
    double middleX = (eyes.leftX() + eyes.rightX()) / 2;
    double middleY = (eyes.leftY() + eyes.rightY()) / 2;
    double acrossX = ((mouthLeftY + mouthRightY) / 2 - middleY) / 2;
    double acrossY = (middleX - (mouthLeftX + mouthRightX) / 2) / 2;
    // The head lies behind the face, on the side away from the nose.
    double back =
        Math.signum((middleX - noseX) * acrossX + (middleY - noseY) * acrossY)
            * (1 - eyes.distance() / size());
    return new Eyes(
        (1 - turned) * eyes.leftX() + turned * (middleX + (back - 1) * acrossX),
        (1 - turned) * eyes.leftY() + turned * (middleY + (back - 1) * acrossY),
        (1 - turned) * eyes.rightX() + turned * (middleX + (back + 1) * acrossX),
        (1 - turned) * eyes.rightY() + turned * (middleY + (back + 1) * acrossY));
  }
}
