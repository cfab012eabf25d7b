package tragus.recognition.ear.method;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.RangeScan;
import tragus.vision.Vector3;

/**
 * The distance from any point to a scanned surface. Unlike ICP's pairing, it also holds under the
 * rim, where one fold lies over another.
 */
final class ClosestPoints {
  private static final double CELL_MM = 2;
  private static final int REACH_CELLS = 4;

  /** Normals are taken over this distance to each side, which evens out a scanner's noise. */
  private static final double NORMAL_MM = 1;

  private record Cell(int x, int y) {
    static Cell of(Vector3 point) {
      return new Cell((int) Math.floor(point.x() / CELL_MM), (int) Math.floor(point.y() / CELL_MM));
    }
  }

  /** A point with its outward normal, which is null at the edge of what was measured. */
  private record Point(Vector3 place, @Nullable Vector3 normal) {}

  private final Map<Cell, List<Point>> cells = new HashMap<>();

  /** The surface's rows run downward and its columns to the right, as seen from outside. */
  ClosestPoints(RangeScan surface, double pitch) {
    int step = (int) Math.max(1, Math.round(NORMAL_MM / pitch));
    int stride = Math.max(1, step / 2);
    for (int r = 0; r < surface.height(); r += stride) {
      for (int c = 0; c < surface.width(); c += stride) {
        if (surface.has(c, r)) {
          Vector3 across = at(surface, c + step, r).plus(-1, at(surface, c - step, r));
          Vector3 up = at(surface, c, r - step).plus(-1, at(surface, c, r + step));
          Vector3 normal = across.cross(up).unit();
          var point = new Point(at(surface, c, r), Double.isNaN(normal.z()) ? null : normal);
          cells.computeIfAbsent(Cell.of(point.place), _ -> new ArrayList<>()).add(point);
        }
      }
    }
  }

  /** NaN where the scan has no point. */
  static Vector3 at(RangeScan scan, int column, int row) {
    return scan.z().contains(column, row)
        ? new Vector3(scan.x().at(column, row), scan.y().at(column, row), scan.z().at(column, row))
        : new Vector3(Double.NaN, Double.NaN, Double.NaN);
  }

  /** How far a point stands out from the surface; NaN if it lies beyond the surface's edge. */
  double signedDistance(Vector3 from) {
    Cell home = Cell.of(from);
    Point closest = null;
    double least = Double.POSITIVE_INFINITY;
    // A ring of cells cannot hold a point that is nearer than the ring itself.
    for (int ring = 0; ring <= REACH_CELLS && Math.sqrt(least) > (ring - 1) * CELL_MM; ring++) {
      for (int x = -ring; x <= ring; x++) {
        for (int y = -ring; y <= ring; y += Math.abs(x) == ring ? 1 : 2 * ring) {
          for (Point point : cells.getOrDefault(new Cell(home.x + x, home.y + y), List.of())) {
            Vector3 away = from.plus(-1, point.place);
            if (away.dot(away) < least) {
              least = away.dot(away);
              closest = point;
            }
          }
        }
      }
    }
    return closest == null || closest.normal == null
        ? Double.NaN
        : from.plus(-1, closest.place).dot(closest.normal);
  }
}
