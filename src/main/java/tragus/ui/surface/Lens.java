package tragus.ui.surface;

import javafx.geometry.Point2D;
import javafx.geometry.Point3D;
import javafx.scene.transform.Affine;
import javafx.scene.transform.MatrixType;
import javafx.scene.transform.Rotate;

/**
 * The camera, the same for both renderers and for picking. It sits at the origin with X to the
 * right, Y down and Z into the screen, and zooms by its focal length, so it never enters the
 * surface.
 *
 * @param view from the scan's millimetres to the camera's
 * @param focal in pixels
 * @param distance from the camera to the middle of the surface
 */
record Lens(Affine view, double focal, double distance, double width, double height) {
  private static final double RADII_AWAY = 6;
  private static final double FILL = 0.88;

  static Lens of(Surface surface, Orbit orbit, double width, double height) {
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
    return new Lens(view, pixelsPerMm * distance, distance, width, height);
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

  /** Screen X, screen Y and one over the depth for each point; NaN for one that is too near. */
  float[] project(float[] points) {
    double[] m = view.toArray(MatrixType.MT_3D_3x4);
    float[] screen = new float[points.length];
    for (int i = 0; i < points.length; i += 3) {
      double x = points[i];
      double y = points[i + 1];
      double z = points[i + 2];
      double depth = m[8] * x + m[9] * y + m[10] * z + m[11];
      double nearness = depth > near() ? 1 / depth : Double.NaN;
      screen[i] = (float) (width / 2 + focal * nearness * (m[0] * x + m[1] * y + m[2] * z + m[3]));
      screen[i + 1] =
          (float) (height / 2 + focal * nearness * (m[4] * x + m[5] * y + m[6] * z + m[7]));
      screen[i + 2] = (float) nearness;
    }
    return screen;
  }

  /** The scan's pixel that shows at this place on the screen, or −1. */
  int pick(Mesh mesh, double x, double y) {
    float[] s = project(mesh.points());
    int[] triangles = mesh.triangles();
    int picked = -1;
    double nearest = 0;
    for (int t = 0; t < triangles.length; t += 3) {
      int a = 3 * triangles[t];
      int b = 3 * triangles[t + 1];
      int c = 3 * triangles[t + 2];
      double ofA = (s[b] - x) * (s[c + 1] - y) - (s[c] - x) * (s[b + 1] - y);
      double ofB = (s[c] - x) * (s[a + 1] - y) - (s[a] - x) * (s[c + 1] - y);
      double ofC = (s[a] - x) * (s[b + 1] - y) - (s[b] - x) * (s[a + 1] - y);
      double area = ofA + ofB + ofC;
      if (area != 0
          && ofA / area >= 0
          && ofB / area >= 0
          && ofC / area >= 0
          && s[a + 2] > nearest) {
        nearest = s[a + 2];
        double most = Math.max(ofA / area, Math.max(ofB / area, ofC / area));
        picked = mesh.pixels()[(most == ofA / area ? a : most == ofB / area ? b : c) / 3];
      }
    }
    return picked;
  }
}
