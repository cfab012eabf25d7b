package tragus.io.range;

import java.util.List;

/** A way of looking at a mesh: the directions of a range image's X, Y and Z in the mesh's axes. */
record View(Vector right, Vector up, Vector toward) {
  /** From +Z first, which is how scanners save. */
  static final List<View> ALONG_AXES =
      List.of(from(Vector.Z, Vector.Y), from(Vector.X, Vector.Y), from(Vector.Y, Vector.Z));

  /** Never mirrors. The image's top is as near to {@code top} as can be. */
  static View from(Vector viewer, Vector top) {
    Vector toward = viewer.unit();
    Vector right = top.cross(toward).unit();
    return new View(right, toward.cross(right), toward);
  }

  View fromBehind() {
    return from(toward.times(-1), up);
  }

  View mirrored() {
    return new View(right.times(-1), up, toward);
  }

  /** Square on to a plane that was fitted in this view. */
  View facing(Plane plane) {
    return from(toward.plus(-plane.perX(), right).plus(-plane.perY(), up), up);
  }

  /** Sets upright what this view shows turned clockwise by so many degrees. */
  View turned(double degrees) {
    double angle = Math.toRadians(degrees);
    return from(toward, up.times(Math.cos(angle)).plus(Math.sin(angle), right));
  }

  boolean looksFrom(Vector direction) {
    return toward.axis().equals(direction.axis());
  }
}
