package tragus.io.range;

import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.io.SizeLimit;
import tragus.vision.Mesh;
import tragus.vision.Rasteriser;
import tragus.vision.Vector3;

/** Draws the nearest surface of a mesh in millimetres, as a scanner far away would see it. */
final class OrthographicScan {
  private static final int MOST_PIXELS_ACROSS = 1600;

  /** Empty millimetres around the mesh, so that an ear alone has room to be searched for. */
  private static final double MARGIN = 15;

  private final Mesh mesh;
  private final ViewAxes view;
  private final double pitch;
  private final int width;
  private final int height;
  private final double left;
  private final double top;
  private final Rasteriser rasteriser;

  private OrthographicScan(Mesh mesh, ViewAxes view, double finest) {
    this.mesh = mesh;
    this.view = view;
    MeshExtent across = MeshExtent.of(mesh, view.right());
    MeshExtent upward = MeshExtent.of(mesh, view.up());
    pitch =
        Math.max(
            finest, (Math.max(across.length(), upward.length()) + 2 * MARGIN) / MOST_PIXELS_ACROSS);
    width = (int) Math.ceil((across.length() + 2 * MARGIN) / pitch);
    height = (int) Math.ceil((upward.length() + 2 * MARGIN) / pitch);
    left = across.middle() - pitch * width / 2;
    top = upward.middle() + pitch * height / 2;
    rasteriser = new Rasteriser(width, height);
  }

  /** With this many millimetres between pixels, or more if the mesh is far larger than a head. */
  static RangeScan draw(Mesh mesh, ViewAxes view, double pitch) {
    var scan = new OrthographicScan(mesh, view, pitch);
    if (mesh.isCloud()) {
      var cloud = new CloudSurface(scan.width, scan.height, scan.pitch);
      for (int i = 0; i < mesh.size(); i++) {
        cloud.add(scan.project(i));
      }
      cloud.forEachTriangle(scan::fill);
    } else {
      int[] corners = mesh.corners();
      for (int i = 0; i < corners.length; i += 3) {
        scan.fill(
            scan.project(corners[i]), scan.project(corners[i + 1]), scan.project(corners[i + 2]));
      }
    }
    return RangeScan.onGrid(scan.rasteriser.depth(), scan.pitch);
  }

  /**
   * Refuses a mesh that would take minutes to draw. A scanned surface is nowhere near the limit.
   */
  static void requireDrawable(Mesh mesh, double finest) {
    double pitch = Math.max(finest, MeshExtent.size(mesh) / MOST_PIXELS_ACROSS);
    int[] corners = mesh.corners();
    double pixels = 0;
    for (int i = 0; i < corners.length; i += 3) {
      Vector3 first = mesh.point(corners[i]);
      double side =
          Math.max(
                  mesh.point(corners[i + 1]).plus(-1, first).length(),
                  mesh.point(corners[i + 2]).plus(-1, first).length())
              / pitch;
      pixels += side > 0 ? Math.pow(Math.min(side, MOST_PIXELS_ACROSS), 2) : 0;
    }
    SizeLimit.DRAWN_PIXELS.check((long) pixels);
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
  private Vector3 project(int number) {
    Vector3 point = mesh.point(number);
    return new Vector3(
        (point.dot(view.right()) - left) / pitch,
        (top - point.dot(view.up())) / pitch,
        point.dot(view.toward()));
  }

  private void fill(Vector3 a, Vector3 b, Vector3 c) {
    rasteriser.fill(a, b, c, Rasteriser.Shader.NONE);
  }
}
