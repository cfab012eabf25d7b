package tragus.io.range;

import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

  /** A camera's own: X to the right, Y downward and Z away from it. */
  static final ViewAxes OF_A_CAMERA = from(Vector3.Z.times(-1), Vector3.Y.times(-1));

  static ViewAxes of(List<Double> axes) {
    List<Vector3> three =
        axes.stream()
            .gather(Gatherers.windowFixed(3))
            .map(axis -> new Vector3(axis.get(0), axis.get(1), axis.get(2)))
            .toList();
    return new ViewAxes(three.get(0), three.get(1), three.get(2));
  }

  List<Double> numbers() {
    return Stream.of(right, up, toward)
        .flatMap(axis -> Stream.of(axis.x(), axis.y(), axis.z()))
        .toList();
  }

  boolean isMirrored() {
    return right.cross(up).dot(toward) < 0;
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

  /** Views from directions that are spread evenly over the sphere, along a Fibonacci spiral. */
  static List<ViewAxes> allRound(int count) {
    double goldenAngle = Math.PI * (3 - Math.sqrt(5));
    return IntStream.range(0, count)
        .mapToObj(
            i -> {
              double y = 1 - (2 * i + 1.0) / count;
              double radius = Math.sqrt(1 - y * y);
              return from(
                  new Vector3(
                      radius * Math.cos(goldenAngle * i), y, radius * Math.sin(goldenAngle * i)),
                  Vector3.Y);
            })
        .toList();
  }
}
