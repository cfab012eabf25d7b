package tragus.recognition.face.detect;

/** A position or an offset, with y running down. */
record Point(double x, double y) {
  Point plus(Point other) {
    return new Point(x + other.x, y + other.y);
  }

  Point minus(Point other) {
    return new Point(x - other.x, y - other.y);
  }

  Point times(double factor) {
    return new Point(x * factor, y * factor);
  }

  double distanceTo(Point other) {
    double across = x - other.x;
    double down = y - other.y;
    return Math.sqrt(across * across + down * down);
  }
}
