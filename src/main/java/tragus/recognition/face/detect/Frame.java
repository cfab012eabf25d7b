package tragus.recognition.face.detect;

import tragus.core.Eyes;

/**
 * Axes laid on a picture. A face's frame has its origin between the eyes, which lie at (-0.5, 0)
 * and (0.5, 0), so that every length is a share of the eye distance.
 *
 * @param roll clockwise, in radians
 * @param unit the length of 1, in pixels
 */
record Frame(Point origin, double roll, double unit) {
  static final Point LEFT_EYE = new Point(-0.5, 0);
  static final Point RIGHT_EYE = new Point(0.5, 0);

  static Frame through(Point leftEye, Point rightEye) {
    Point line = rightEye.minus(leftEye);
    return new Frame(
        leftEye.plus(line.times(0.5)),
        Math.atan2(line.y(), line.x()),
        leftEye.distanceTo(rightEye));
  }

  /** Where a point of this frame lies in the picture. */
  Point inPicture(Point local) {
    double cos = unit * Math.cos(roll);
    double sin = unit * Math.sin(roll);
    return origin.plus(
        new Point(cos * local.x() - sin * local.y(), sin * local.x() + cos * local.y()));
  }

  /** Where a point of the picture lies in this frame. */
  Point local(Point inPicture) {
    return new Frame(new Point(0, 0), -roll, 1 / unit).inPicture(inPicture.minus(origin));
  }

  Point leftEye() {
    return inPicture(LEFT_EYE);
  }

  Point rightEye() {
    return inPicture(RIGHT_EYE);
  }

  Frame movedTo(Point local) {
    return new Frame(inPicture(local), roll, unit);
  }

  Frame scaled(double factor) {
    return new Frame(origin, roll, unit * factor);
  }

  Frame rolledLike(Frame other) {
    return new Frame(origin, other.roll, unit);
  }

  /** How far apart the two frames put an eye, at worst, in eye distances. */
  double gapTo(Frame other) {
    return Math.max(leftEye().distanceTo(other.leftEye()), rightEye().distanceTo(other.rightEye()))
        / unit;
  }

  Eyes eyes() {
    return new Eyes(leftEye().x(), leftEye().y(), rightEye().x(), rightEye().y());
  }
}
