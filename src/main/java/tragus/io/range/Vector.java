package tragus.io.range;

/** A point or direction in space. */
record Vector(double x, double y, double z) {
  static final Vector X = new Vector(1, 0, 0);
  static final Vector Y = new Vector(0, 1, 0);
  static final Vector Z = new Vector(0, 0, 1);

  Vector times(double factor) {
    return new Vector(factor * x, factor * y, factor * z);
  }

  Vector plus(double factor, Vector other) {
    return new Vector(x + factor * other.x, y + factor * other.y, z + factor * other.z);
  }

  double dot(Vector other) {
    return x * other.x + y * other.y + z * other.z;
  }

  Vector cross(Vector other) {
    return new Vector(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  Vector unit() {
    return times(1 / Math.sqrt(dot(this)));
  }

  /** The nearest axis, as in "−Y". */
  String axis() {
    double most = Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
    String name = most == Math.abs(x) ? "X" : most == Math.abs(y) ? "Y" : "Z";
    return (x == most || y == most || z == most ? "+" : "−") + name;
  }
}
