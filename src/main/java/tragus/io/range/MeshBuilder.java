package tragus.io.range;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import tragus.core.Problem;
import tragus.io.SizeLimit;
import tragus.vision.Mesh;

/**
 * Collects a file's points and faces. It takes memory as the data comes, never as a header claims.
 */
final class MeshBuilder {
  private float[] points = new float[3 << 10];
  private int[] corners = new int[3 << 10];
  private int pointValues;
  private int cornerValues;
  private int faceCorners;
  private int first;
  private int previous;

  int size() {
    return pointValues / 3;
  }

  void addPoint(double x, double y, double z) {
    SizeLimit.POINTS.check(size() + 1L);
    if (pointValues == points.length) {
      points = Arrays.copyOf(points, grown(pointValues));
    }
    points[pointValues++] = (float) x;
    points[pointValues++] = (float) y;
    points[pointValues++] = (float) z;
  }

  void startFace() {
    faceCorners = 0;
  }

  /** A face of more than three corners becomes a fan of triangles. */
  void addCorner(long point) {
    int corner = Math.clamp(point, -1, Integer.MAX_VALUE);
    if (faceCorners++ == 0) {
      first = corner;
    } else if (faceCorners > 2) {
      SizeLimit.TRIANGLES.check(cornerValues / 3 + 1L);
      if (cornerValues == corners.length) {
        corners = Arrays.copyOf(corners, grown(cornerValues));
      }
      corners[cornerValues++] = first;
      corners[cornerValues++] = previous;
      corners[cornerValues++] = corner;
    }
    previous = corner;
  }

  Mesh build(List<String> notes) {
    int size = size();
    points = Arrays.copyOf(points, pointValues);
    corners = Arrays.copyOf(corners, cornerValues);
    if (Arrays.stream(corners).anyMatch(corner -> corner < 0 || corner >= size)) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "A face of the mesh names a point that is not in it. Export it again.");
    }
    int dropped = dropUnmeasured();
    if (size - dropped < 3) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "The file has no surface: fewer than three of its points are measured.");
    }
    if (dropped > 0) {
      notes.add(
          String.format(
              Locale.ROOT, "Dropped %,d of %,d points, which have no position.", dropped, size));
    }
    return new Mesh(points, corners);
  }

  /** Depth cameras put a point that they missed at the origin; in a mesh that is a place. */
  private int dropUnmeasured() {
    int dropped = 0;
    for (int i = 0; i < points.length; i += 3) {
      float reach =
          Math.max(Math.abs(points[i]), Math.max(Math.abs(points[i + 1]), Math.abs(points[i + 2])));
      if (!AbsScan.isMeasured(reach) || (reach == 0 && corners.length == 0)) {
        Arrays.fill(points, i, i + 3, Float.NaN);
        dropped++;
      }
    }
    return dropped;
  }

  private static int grown(int length) {
    return length + length / 6 * 3;
  }
}
