package tragus.io.range;

import java.util.List;
import tragus.vision.Vector3;

/** A way of looking at a mesh: the directions of a range image's X, Y and Z in the mesh's axes. */
record ViewAxes(Vector3 right, Vector3 up, Vector3 toward) {
  /** From +Z first, which is how scanners save. */
  static final List<ViewAxes> ALONG_AXES =
      List.of(from(Vector3.Z, Vector3.Y), from(Vector3.X, Vector3.Y), from(Vector3.Y, Vector3.Z));

  /** Never mirrors. The image's top is as near to {@code top} as can be. */
  static ViewAxes from(Vector3 viewer, Vector3 top) {
    Vector3 toward = viewer.unit();
    Vector3 right = top.cross(toward).unit();
    return new ViewAxes(right, toward.cross(right), toward);
  }

  ViewAxes fromBehind() {
    return from(toward.times(-1), up);
  }

  ViewAxes mirrored() {
    return new ViewAxes(right.times(-1), up, toward);
  }

  /** Square on to a plane that was fitted in this view. */
  ViewAxes facing(PlaneSlope plane) {
    return from(toward.plus(-plane.perX(), right).plus(-plane.perY(), up), up);
  }

  /** Sets upright what this view shows turned clockwise by so many degrees. */
  ViewAxes turned(double degrees) {
    double angle = Math.toRadians(degrees);
    return from(toward, up.times(Math.cos(angle)).plus(Math.sin(angle), right));
  }

  boolean looksFrom(Vector3 direction) {
    return toward.axis().equals(direction.axis());
  }
}
