package tragus.io.range;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.io.SizeLimit;
import tragus.vision.Mesh;
import tragus.vision.Vector3;

/**
 * Collects a file's points and faces. It takes memory as the data comes, never as a header claims.
 */
final class MeshBuilder {
  /** What scanners write in place of a coordinate that they did not measure. */
  private static final double MISSING = 999_999;

  /** No map of the Earth reaches this far, even in millimetres. */
  private static final double FARTHEST = 1e11;

  /** A surface this many of its own sizes from the origin is moved to it. */
  private static final double FAR = 100;

  /**
   * The first measured point. The others are kept as offsets, since a float has only seven digits.
   */
  private double @Nullable [] anchor;

  private final BitSet atOrigin = new BitSet();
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
    boolean measured = isMeasured(x) && isMeasured(y) && isMeasured(z);
    boolean zero = x == 0 && y == 0 && z == 0;
    atOrigin.set(size(), zero);
    if (anchor == null && measured && !zero) {
      anchor = new double[] {x, y, z};
    }
    points[pointValues++] = measured && anchor != null ? (float) (x - anchor[0]) : Float.NaN;
    points[pointValues++] = measured && anchor != null ? (float) (y - anchor[1]) : Float.NaN;
    points[pointValues++] = measured && anchor != null ? (float) (z - anchor[2]) : Float.NaN;
  }

  private static boolean isMeasured(double coordinate) {
    return Math.abs(coordinate) < FARTHEST && Math.abs(coordinate) != MISSING;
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
    var mesh = new Mesh(points, corners);
    restorePlace(mesh, Objects.requireNonNull(anchor));
    return mesh;
  }

  /** Depth cameras put a point that they missed at the origin; in a mesh that is a place. */
  private int dropUnmeasured() {
    double[] from = Objects.requireNonNullElse(anchor, new double[3]);
    atOrigin.stream()
        .forEach(
            point -> {
              for (int axis = 0; axis < 3; axis++) {
                points[3 * point + axis] =
                    corners.length == 0 || anchor == null ? Float.NaN : (float) -from[axis];
              }
            });
    return (int) IntStream.range(0, size()).filter(point -> Float.isNaN(points[3 * point])).count();
  }

  private void restorePlace(Mesh mesh, double[] from) {
    if (new Vector3(from[0], from[1], from[2]).length() < FAR * MeshExtent.size(mesh)) {
      for (int i = 0; i < points.length; i++) {
        points[i] = (float) (points[i] + from[i % 3]);
      }
    }
  }

  private static int grown(int length) {
    return length + length / 6 * 3;
  }
}
