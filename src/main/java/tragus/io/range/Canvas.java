package tragus.io.range;

import java.util.Arrays;
import tragus.core.RangeScan;
import tragus.core.Raster;

/** Draws the nearest surface of a mesh in millimetres, as a scanner far away would see it. */
final class Canvas {
  private static final int MOST_PIXELS_ACROSS = 1600;

  /** Empty millimetres around the mesh, so that an ear alone has room to be searched for. */
  private static final double MARGIN = 15;

  private final Mesh mesh;
  private final View view;
  private final double pitch;
  private final int width;
  private final int height;
  private final double left;
  private final double top;
  private final float[] depth;

  private Canvas(Mesh mesh, View view, double finest) {
    this.mesh = mesh;
    this.view = view;
    Span across = Span.of(mesh, view.right());
    Span upward = Span.of(mesh, view.up());
    pitch =
        Math.max(
            finest, (Math.max(across.length(), upward.length()) + 2 * MARGIN) / MOST_PIXELS_ACROSS);
    width = (int) Math.ceil((across.length() + 2 * MARGIN) / pitch);
    height = (int) Math.ceil((upward.length() + 2 * MARGIN) / pitch);
    left = across.middle() - pitch * width / 2;
    top = upward.middle() + pitch * height / 2;
    depth = new float[width * height];
    Arrays.fill(depth, Float.NaN);
  }

  /** With this many millimetres between pixels, or more if the mesh is far larger than a head. */
  static RangeScan draw(Mesh mesh, View view, double pitch) {
    var canvas = new Canvas(mesh, view, pitch);
    if (mesh.isCloud()) {
      var cloud = new CloudSurface(canvas.width, canvas.height, canvas.pitch);
      for (int i = 0; i < mesh.size(); i++) {
        cloud.add(canvas.project(i));
      }
      cloud.forEachTriangle(canvas::fill);
    } else {
      int[] corners = mesh.corners();
      for (int i = 0; i < corners.length; i += 3) {
        canvas.fill(
            canvas.project(corners[i]),
            canvas.project(corners[i + 1]),
            canvas.project(corners[i + 2]));
      }
    }
    return RangeScan.onGrid(new Raster(canvas.width, canvas.height, canvas.depth), canvas.pitch);
  }

  /** How many pixels have a depth. */
  static int covered(Raster depth) {
    int covered = 0;
    for (float z : depth.values()) {
      covered += Float.isNaN(z) ? 0 : 1;
    }
    return covered;
  }

  /** Column, row and depth. */
  private Vector project(int number) {
    Vector point = mesh.point(number);
    return new Vector(
        (point.dot(view.right()) - left) / pitch,
        (top - point.dot(view.up())) / pitch,
        point.dot(view.toward()));
  }

  private void fill(Vector a, Vector b, Vector c) {
    double area = (b.x() - a.x()) * (c.y() - a.y()) - (c.x() - a.x()) * (b.y() - a.y());
    if (Double.isNaN(area) || Math.abs(area) < 1e-12) {
      return;
    }
    int firstColumn = (int) Math.max(0, Math.ceil(Math.min(a.x(), Math.min(b.x(), c.x()))));
    int lastColumn = (int) Math.min(width - 1, Math.floor(Math.max(a.x(), Math.max(b.x(), c.x()))));
    int firstRow = (int) Math.max(0, Math.ceil(Math.min(a.y(), Math.min(b.y(), c.y()))));
    int lastRow = (int) Math.min(height - 1, Math.floor(Math.max(a.y(), Math.max(b.y(), c.y()))));
    for (int row = firstRow; row <= lastRow; row++) {
      for (int column = firstColumn; column <= lastColumn; column++) {
        double ofB = ((column - a.x()) * (c.y() - a.y()) - (c.x() - a.x()) * (row - a.y())) / area;
        double ofC = ((b.x() - a.x()) * (row - a.y()) - (column - a.x()) * (b.y() - a.y())) / area;
        if (ofB >= -1e-6 && ofC >= -1e-6 && ofB + ofC <= 1 + 1e-6) {
          float z = (float) (a.z() + ofB * (b.z() - a.z()) + ofC * (c.z() - a.z()));
          int pixel = row * width + column;
          depth[pixel] = Float.isNaN(depth[pixel]) ? z : Math.max(depth[pixel], z);
        }
      }
    }
  }
}
