package tragus.vision;

import java.util.Arrays;
import tragus.core.sample.RangeScan;

/**
 * The mesh over a scan's points, in millimetres. Holes and jumps in depth stay open.
 *
 * @param normals as {@link Mesh#normals} gives them
 * @param pixels the index in the scan of each of the mesh's points
 */
public record ScanMesh(Mesh geometry, float[] normals, int[] pixels) {
  /** A step in depth of more than this is the edge of one surface in front of another. */
  private static final float JUMP_MM = 12;

  /** Uses every {@code step}-th row and column. */
  public static ScanMesh of(RangeScan scan, int step) {
    int columns = Math.ceilDiv(scan.width(), step);
    int rows = Math.ceilDiv(scan.height(), step);
    int[] vertexAt = new int[columns * rows];
    int[] pixels = new int[vertexAt.length];
    float[] points = new float[3 * vertexAt.length];
    int count = 0;
    for (int i = 0; i < vertexAt.length; i++) {
      int column = i % columns * step;
      int row = i / columns * step;
      vertexAt[i] = scan.has(column, row) ? count : -1;
      if (vertexAt[i] >= 0) {
        pixels[count] = row * scan.width() + column;
        points[3 * count] = scan.x().at(column, row);
        points[3 * count + 1] = scan.y().at(column, row);
        points[3 * count + 2] = scan.z().at(column, row);
        count++;
      }
    }
    points = Arrays.copyOf(points, 3 * count);
    var mesh =
        new Mesh(points, triangles(vertexAt, columns, points, JUMP_MM * (float) Math.sqrt(step)));
    return new ScanMesh(mesh, mesh.normals(), Arrays.copyOf(pixels, count));
  }

  private static int[] triangles(int[] vertexAt, int columns, float[] points, float jump) {
    int[] triangles = new int[6 * vertexAt.length];
    int count = 0;
    for (int i = 0; i + columns + 1 < vertexAt.length; i++) {
      if (i % columns == columns - 1) {
        continue;
      }
      int topLeft = vertexAt[i];
      int topRight = vertexAt[i + 1];
      int bottomLeft = vertexAt[i + columns];
      int bottomRight = vertexAt[i + columns + 1];
      // Of a square that lacks one corner, the other three still make a triangle.
      if (topRight >= 0 && bottomLeft >= 0) {
        count = add(triangles, count, points, jump, topLeft, bottomLeft, topRight);
        count = add(triangles, count, points, jump, topRight, bottomLeft, bottomRight);
      } else {
        count = add(triangles, count, points, jump, topLeft, bottomLeft, bottomRight);
        count = add(triangles, count, points, jump, topLeft, bottomRight, topRight);
      }
    }
    return Arrays.copyOf(triangles, count);
  }

  private static int add(
      int[] triangles, int count, float[] points, float jump, int a, int b, int c) {
    if (a < 0 || b < 0 || c < 0) {
      return count;
    }
    float za = points[3 * a + 2];
    float zb = points[3 * b + 2];
    float zc = points[3 * c + 2];
    if (Math.max(za, Math.max(zb, zc)) - Math.min(za, Math.min(zb, zc)) > jump) {
      return count;
    }
    triangles[count] = a;
    triangles[count + 1] = b;
    triangles[count + 2] = c;
    return count + 3;
  }
}
