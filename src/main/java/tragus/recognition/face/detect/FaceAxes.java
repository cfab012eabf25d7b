package tragus.recognition.face.detect;

import tragus.core.sample.Eyes;

/**
 * Axes laid on a picture. A face's frame has its origin between the eyes, which lie at (-0.5, 0)
 * and (0.5, 0), so that every length is a share of the eye distance.
 *
 * @param roll clockwise, in radians
 * @param unit the length of 1, in pixels
 */
record FaceAxes(Offset origin, double roll, double unit) {
  static final Offset LEFT_EYE = new Offset(-0.5, 0);
  static final Offset RIGHT_EYE = new Offset(0.5, 0);

  static FaceAxes through(Offset leftEye, Offset rightEye) {
    Offset line = rightEye.minus(leftEye);
    return new FaceAxes(
        leftEye.plus(line.times(0.5)),
        Math.atan2(line.y(), line.x()),
        leftEye.distanceTo(rightEye));
  }

  static FaceAxes through(Eyes eyes) {
    return through(
        new Offset(eyes.leftX(), eyes.leftY()), new Offset(eyes.rightX(), eyes.rightY()));
  }

  /** Where a point of this frame lies in the picture. */
  Offset inPicture(Offset local) {
    double cos = unit * Math.cos(roll);
    double sin = unit * Math.sin(roll);
    return origin.plus(
        new Offset(cos * local.x() - sin * local.y(), sin * local.x() + cos * local.y()));
  }

  /** Where a point of the picture lies in this frame. */
  Offset local(Offset inPicture) {
    return new FaceAxes(new Offset(0, 0), -roll, 1 / unit).inPicture(inPicture.minus(origin));
  }

  Offset leftEye() {
    return inPicture(LEFT_EYE);
  }

  Offset rightEye() {
    return inPicture(RIGHT_EYE);
  }

  FaceAxes movedTo(Offset local) {
    return new FaceAxes(inPicture(local), roll, unit);
  }

  FaceAxes scaled(double factor) {
    return new FaceAxes(origin, roll, unit * factor);
  }

  FaceAxes rolledLike(FaceAxes other) {
    return new FaceAxes(origin, other.roll, unit);
  }

  /** How far apart the two frames put an eye, at worst, in eye distances. */
  double gapTo(FaceAxes other) {
    return Math.max(leftEye().distanceTo(other.leftEye()), rightEye().distanceTo(other.rightEye()))
        / unit;
  }

  Eyes eyes() {
    return new Eyes(leftEye().x(), leftEye().y(), rightEye().x(), rightEye().y());
  }
}
