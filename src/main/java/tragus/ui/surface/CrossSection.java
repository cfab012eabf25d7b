package tragus.ui.surface;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Point3D;
import javafx.scene.transform.Rotate;
import tragus.vision.Mesh;
import tragus.vision.Vector3;

/**
 * Where a plane cuts a surface. The plane holds a ruler's line and the direction in which the
 * surface was scanned.
 *
 * @param along the plane's level direction, of unit length
 * @param pieces the two ends of each piece of the cut, in turn
 */
record CrossSection(Point3D origin, Point3D along, List<Point3D> pieces) {

  static CrossSection of(Surface surface, Ruler line) {
    Point3D run = line.to().subtract(line.from());
    Point3D along = new Point3D(run.getX(), run.getY(), 0).normalize();
    Point3D normal = along.crossProduct(Rotate.Z_AXIS);
    Mesh mesh = surface.fine.geometry();
    int[] corners = mesh.corners();
    List<Point3D> pieces = new ArrayList<>();
    for (int i = 0; i < corners.length; i++) {
      Point3D start = point(mesh, corners[i]);
      Point3D end = point(mesh, corners[i % 3 == 2 ? i - 2 : i + 1]);
      double before = start.subtract(line.from()).dotProduct(normal);
      double after = end.subtract(line.from()).dotProduct(normal);
      // The plane crosses two sides of a triangle, or none.
      if (before < 0 != after < 0) {
        pieces.add(start.interpolate(end, before / (before - after)));
      }
    }
    return new CrossSection(line.from(), along, pieces);
  }

  /** Level through the middle of a surface, where an ear has its concha. */
  static Ruler across(Surface surface) {
    Point3D start = surface.centre.subtract(surface.halfWidth, 0, 0);
    return new Ruler(start, start.add(2 * surface.halfWidth, 0, 0));
  }

  /** The pieces' ends within the plane: millimetres along it, and height. */
  List<Point2D> flat() {
    return pieces.stream()
        .map(point -> point.subtract(origin))
        .map(point -> new Point2D(point.dotProduct(along), point.getZ()))
        .toList();
  }

  private static Point3D point(Mesh mesh, int number) {
    Vector3 point = mesh.point(number);
    return new Point3D(point.x(), point.y(), point.z());
  }
}
