package tragus.recognition.face.pose;

import tragus.core.sample.Eyes;
import tragus.core.sample.FivePoints;
import tragus.core.sample.HeadPose;
import tragus.core.sample.Sample;
import tragus.recognition.face.align.FaceCrop;

/**
 * Estimates how a head is turned, from five points where they are known and else from its edges.
 */
public final class PoseEstimator {
  // Where a detector puts the tip of the nose, as shares of the way from the eyes to the mouth.
  private static final double NOSE_DEPTH = 0.47;
  private static final double NOSE_DOWN = 0.56;

  private PoseEstimator() {}

  /** The angles to expect are good to about five degrees with five points, and ten without. */
  public static HeadPose of(Sample.Face face) {
    if (face.points() != null) {
      return of(face.points());
    }
    Eyes eyes = face.eyes();
    return new HeadPose(
        EdgeBalance.yaw(FaceCrop.of(face)),
        0,
        Math.toDegrees(Math.atan2(eyes.rightY() - eyes.leftY(), eyes.rightX() - eyes.leftX())));
  }

  /** As a head turns, its eyes close in by the cosine and its nose moves aside by the sine. */
  public static HeadPose of(FivePoints points) {
    Eyes eyes = points.eyes();
    double middleX = (eyes.leftX() + eyes.rightX()) / 2;
    double middleY = (eyes.leftY() + eyes.rightY()) / 2;
    double squaredSize = points.size() * points.size();
    double downX = (points.mouthLeftX() + points.mouthRightX()) / 2 - middleX;
    double downY = (points.mouthLeftY() + points.mouthRightY()) / 2 - middleY;
    double spanX = eyes.rightX() - eyes.leftX();
    double spanY = eyes.rightY() - eyes.leftY();
    double noseX = points.noseX() - middleX;
    double noseY = points.noseY() - middleY;
    double aside = (noseX * downY - noseY * downX) / squaredSize;
    double below = (noseX * downX + noseY * downY) / squaredSize;
    double span = (spanX * downY - spanY * downX) / squaredSize;
    return new HeadPose(
        Math.clamp(Math.toDegrees(Math.atan2(aside / NOSE_DEPTH, span)), -90, 90),
        Math.toDegrees(Math.asin(Math.clamp((NOSE_DOWN - below) / NOSE_DEPTH, -1, 1))),
        // The line of the eyes counts for less as it shortens.
        Math.toDegrees(Math.atan2(spanY - downX, spanX + downY)));
  }
}
