package tragus.vision;

/** A point or direction in space. */
public record Vector3(double x, double y, double z) {
  public static final Vector3 X = new Vector3(1, 0, 0);
  public static final Vector3 Y = new Vector3(0, 1, 0);
  public static final Vector3 Z = new Vector3(0, 0, 1);

  public Vector3 times(double factor) {
    return new Vector3(factor * x, factor * y, factor * z);
  }

  public Vector3 plus(double factor, Vector3 other) {
    return new Vector3(x + factor * other.x, y + factor * other.y, z + factor * other.z);
  }

  public double dot(Vector3 other) {
    return x * other.x + y * other.y + z * other.z;
  }

  public Vector3 cross(Vector3 other) {
    return new Vector3(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  public double length() {
    return Math.sqrt(dot(this));
  }

  public Vector3 unit() {
    return times(1 / length());
  }

  /** The nearest axis, as in "−Y". */
  public String axis() {
    double most = Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
    String name = most == Math.abs(x) ? "X" : most == Math.abs(y) ? "Y" : "Z";
    return (x == most || y == most || z == most ? "+" : "−") + name;
  }
}
