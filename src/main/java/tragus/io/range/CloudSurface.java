package tragus.io.range;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.opencv.core.MatOfFloat6;
import org.opencv.core.Point;
import org.opencv.core.Rect;
import org.opencv.imgproc.Subdiv2D;
import tragus.vision.Mats;
import tragus.vision.Vector3;

/** Joins the points of a cloud that face the viewer into triangles, and leaves wide gaps open. */
final class CloudSurface {
  /** Takes the corners as column, row and depth. */
  @FunctionalInterface
  interface Triangles {
    void accept(Vector3 a, Vector3 b, Vector3 c);
  }

  /** A point hides those that lie this many millimetres behind it, and more steeply than this. */
  private static final double BEHIND = 1;

  private static final double STEEPEST = 1.5;

  private static final int TILE = 16;

  private final int width;
  private final int height;
  private final double pitch;
  private final @Nullable Vector3[] nearest;

  CloudSurface(int width, int height, double pitch) {
    this.width = width;
    this.height = height;
    this.pitch = pitch;
    this.nearest = new Vector3[width * height];
  }

  /** Of the points in one pixel, only the nearest is kept. */
  void add(Vector3 point) {
    if (point.x() >= 0 && point.y() >= 0 && point.x() < width - 1 && point.y() < height - 1) {
      int pixel = pixel((float) point.x(), (float) point.y());
      Vector3 other = nearest[pixel];
      nearest[pixel] = other == null || point.z() > other.z() ? point : other;
    }
  }

  void forEachTriangle(Triangles action) {
    double spacing = spacing();
    int reach = (int) Math.ceil(5 * spacing);
    double longest = Math.max(6 * spacing, 5 / pitch);
    float[] corners;
    try (var mats = new Mats()) {
      var delaunay = new Subdiv2D(new Rect(0, 0, width, height));
      for (int i = 0; i < nearest.length; i++) {
        // Each point is sought from the one before it, so the rows are walked back and forth.
        int row = i / width;
        int column = row % 2 == 0 ? i % width : width - 1 - i % width;
        Vector3 point = nearest[row * width + column];
        if (point != null && !isHidden(column, row, point.z(), reach)) {
          delaunay.insert(new Point(point.x(), point.y()));
        }
      }
      MatOfFloat6 triangles = mats.own(new MatOfFloat6());
      delaunay.getTriangleList(triangles);
      corners = triangles.empty() ? new float[0] : triangles.toArray();
    }
    for (int i = 0; i < corners.length; i += 6) {
      Vector3 a = nearest[pixel(corners[i], corners[i + 1])];
      Vector3 b = nearest[pixel(corners[i + 2], corners[i + 3])];
      Vector3 c = nearest[pixel(corners[i + 4], corners[i + 5])];
      if (a != null
          && b != null
          && c != null
          && Math.max(gap(a, b), Math.max(gap(b, c), gap(c, a))) <= longest) {
        action.accept(a, b, c);
      }
    }
  }

  /** The usual number of pixels from one point to the next, over the tiles that have any. */
  private double spacing() {
    var tiles = new BitSet();
    int points = 0;
    for (int i = 0; i < nearest.length; i++) {
      if (nearest[i] != null) {
        tiles.set(i / width / TILE * width + i % width / TILE);
        points++;
      }
    }
    return TILE * Math.sqrt(tiles.cardinality() / (points + 1.0));
  }

  /** Hidden points have nearer ones in all four quarters around them; those on a slope do not. */
  private boolean isHidden(int column, int row, double depth, int reach) {
    int quarters = 0;
    for (int y = Math.max(0, row - reach); y <= Math.min(height - 1, row + reach); y++) {
      for (int x = Math.max(0, column - reach); x <= Math.min(width - 1, column + reach); x++) {
        Vector3 other = nearest[y * width + x];
        if (other != null
            && other.z()
                > depth
                    + BEHIND
                    + STEEPEST
                        * pitch
                        * Math.sqrt((x - column) * (x - column) + (y - row) * (y - row))) {
          quarters |= x > column && y >= row ? 1 : x <= column && y > row ? 2 : x < column ? 4 : 8;
        }
      }
    }
    return quarters == 15;
  }

  private int pixel(float column, float row) {
    return Math.round(row) * width + Math.round(column);
  }

  private static double gap(Vector3 a, Vector3 b) {
    return Math.hypot(a.x() - b.x(), a.y() - b.y());
  }
}
