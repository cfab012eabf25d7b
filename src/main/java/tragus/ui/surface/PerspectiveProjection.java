package tragus.ui.surface;

import javafx.geometry.Point2D;
import javafx.geometry.Point3D;
import javafx.scene.transform.Affine;
import javafx.scene.transform.MatrixType;
import javafx.scene.transform.Rotate;
import tragus.vision.Mesh;
import tragus.vision.Rasteriser;
import tragus.vision.ScanMesh;
import tragus.vision.Vector3;

/**
 * The camera, the same for both renderers and for picking. It sits at the origin with X to the
 * right, Y down and Z into the screen, and zooms by its focal length, so it never enters the
 * surface.
 *
 * @param view from the scan's millimetres to the camera's
 * @param focal in pixels
 * @param distance from the camera to the middle of the surface
 */
record PerspectiveProjection(
    Affine view, double focal, double distance, double width, double height) {
  private static final double RADII_AWAY = 6;
  private static final double FILL = 0.88;

  static PerspectiveProjection of(Surface surface, Orbit orbit, double width, double height) {
    double distance = RADII_AWAY * Math.hypot(surface.halfWidth, surface.halfHeight);
    double pixelsPerMm =
        FILL * orbit.zoom() * Math.min(width / surface.halfWidth, height / surface.halfHeight) / 2;
    var view = new Affine();
    view.appendTranslation(
        orbit.panX() * height / pixelsPerMm, orbit.panY() * height / pixelsPerMm, distance);
    view.appendRotation(orbit.pitch(), Point3D.ZERO, Rotate.X_AXIS);
    view.appendRotation(-orbit.yaw(), Point3D.ZERO, Rotate.Y_AXIS);
    view.appendScale(1, -1, -1);
    view.appendTranslation(-surface.centre.getX(), -surface.centre.getY(), -surface.centre.getZ());
    return new PerspectiveProjection(view, pixelsPerMm * distance, distance, width, height);
  }

  double near() {
    return distance / 4;
  }

  Point2D project(Point3D point) {
    Point3D seen = view.transform(point);
    return new Point2D(
        width / 2 + focal * seen.getX() / seen.getZ(),
        height / 2 + focal * seen.getY() / seen.getZ());
  }

  /** Each point's place from this origin on the screen, and one over its depth; NaN if too near. */
  Vector3[] project(Mesh mesh, double originX, double originY) {
    double[] m = view.toArray(MatrixType.MT_3D_3x4);
    Vector3[] screen = new Vector3[mesh.size()];
    for (int i = 0; i < screen.length; i++) {
      Vector3 p = mesh.point(i);
      double depth = m[8] * p.x() + m[9] * p.y() + m[10] * p.z() + m[11];
      double nearness = depth > near() ? 1 / depth : Double.NaN;
      double right = focal * nearness * (m[0] * p.x() + m[1] * p.y() + m[2] * p.z() + m[3]);
      double down = focal * nearness * (m[4] * p.x() + m[5] * p.y() + m[6] * p.z() + m[7]);
      screen[i] = new Vector3(width / 2 + right - originX, height / 2 + down - originY, nearness);
    }
    return screen;
  }

  /** The scan's pixel that shows at this place on the screen, or −1. */
  int pick(ScanMesh mesh, double x, double y) {
    Vector3[] screen = project(mesh.geometry(), x, y);
    int[] corners = mesh.geometry().corners();
    var onePixel = new Rasteriser(1, 1);
    int[] picked = {-1};
    for (int i = 0; i < corners.length; i += 3) {
      int a = corners[i];
      int b = corners[i + 1];
      int c = corners[i + 2];
      onePixel.fill(
          screen[a],
          screen[b],
          screen[c],
          (_, ofB, ofC) ->
              picked[0] =
                  mesh.pixels()[1 - ofB - ofC >= Math.max(ofB, ofC) ? a : ofB >= ofC ? b : c]);
    }
    return picked[0];
  }
}
