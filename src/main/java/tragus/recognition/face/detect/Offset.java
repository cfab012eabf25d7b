package tragus.recognition.face.detect;

/** A position or an offset, with y running down. */
record Offset(double x, double y) {
  Offset plus(Offset other) {
    return new Offset(x + other.x, y + other.y);
  }

  Offset minus(Offset other) {
    return new Offset(x - other.x, y - other.y);
  }

  Offset times(double factor) {
    return new Offset(x * factor, y * factor);
  }

  double distanceTo(Offset other) {
    double across = x - other.x;
    double down = y - other.y;
    return Math.sqrt(across * across + down * down);
  }
}
