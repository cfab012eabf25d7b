package tragus.ui.surface;

import java.util.Arrays;
import tragus.core.RangeScan;

/**
 * Triangles over a scan's points. Holes and jumps in depth stay open.
 *
 * @param points X, Y and Z of each vertex, in mm
 * @param pixels the index in the scan of each vertex
 * @param triangles three vertices each, anticlockwise as the scanner saw them
 */
record Mesh(float[] points, float[] normals, int[] pixels, int[] triangles) {
  /** A step in depth of more than this is the edge of one surface in front of another. */
  private static final float JUMP_MM = 12;

  /** Uses every {@code step}-th row and column. */
  static Mesh of(RangeScan scan, int step) {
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
    int[] triangles = triangles(vertexAt, columns, points, JUMP_MM * (float) Math.sqrt(step));
    return new Mesh(points, normals(points, triangles), Arrays.copyOf(pixels, count), triangles);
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

  private static float[] normals(float[] p, int[] triangles) {
    float[] normals = new float[p.length];
    for (int t = 0; t < triangles.length; t += 3) {
      int a = 3 * triangles[t];
      int b = 3 * triangles[t + 1];
      int c = 3 * triangles[t + 2];
      for (int axis = 0; axis < 3; axis++) {
        int u = (axis + 1) % 3;
        int v = (axis + 2) % 3;
        float cross =
            (p[b + u] - p[a + u]) * (p[c + v] - p[a + v])
                - (p[b + v] - p[a + v]) * (p[c + u] - p[a + u]);
        normals[a + axis] += cross;
        normals[b + axis] += cross;
        normals[c + axis] += cross;
      }
    }
    for (int i = 0; i < normals.length; i += 3) {
      float x = normals[i];
      float y = normals[i + 1];
      float z = normals[i + 2];
      float length = (float) Math.sqrt(x * x + y * y + z * z);
      normals[i] = length > 0 ? x / length : 0;
      normals[i + 1] = length > 0 ? y / length : 0;
      normals[i + 2] = length > 0 ? z / length : 1;
    }
    return normals;
  }
}
