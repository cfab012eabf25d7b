package tragus.vision;

import java.nio.FloatBuffer;
import java.util.Arrays;

/**
 * Points in space and the triangles between them; a point cloud has none.
 *
 * @param points X, Y and Z of each point in turn; all three are NaN for a dropped one
 * @param corners three points' numbers for each triangle, anticlockwise as seen from outside
 */
public record Mesh(float[] points, int[] corners) {
  public int size() {
    return points.length / 3;
  }

  public boolean isCloud() {
    return corners.length == 0;
  }

  public boolean has(int point) {
    return !Float.isNaN(points[3 * point]);
  }

  public Vector3 point(int number) {
    return new Vector3(points[3 * number], points[3 * number + 1], points[3 * number + 2]);
  }

  /**
   * The sum of the triangles' areas as vectors: it points to the side that the mesh calls outer.
   */
  public Vector3 outward() {
    var sum = new Vector3(0, 0, 0);
    for (int i = 0; i < corners.length; i += 3) {
      Vector3 normal = faceNormal(i);
      sum = Double.isNaN(normal.x()) ? sum : sum.plus(0.5, normal);
    }
    return sum;
  }

  /** X, Y and Z of each point's unit normal, weighted by area; +Z for a point in no triangle. */
  public float[] normals() {
    Vector3[] sums = new Vector3[size()];
    Arrays.fill(sums, new Vector3(0, 0, 0));
    for (int i = 0; i < corners.length; i += 3) {
      Vector3 normal = faceNormal(i);
      for (int corner = i; corner < i + 3; corner++) {
        sums[corners[corner]] = sums[corners[corner]].plus(1, normal);
      }
    }
    var normals = FloatBuffer.allocate(points.length);
    for (Vector3 sum : sums) {
      Vector3 unit = sum.dot(sum) > 0 ? sum.unit() : Vector3.Z;
      normals.put((float) unit.x()).put((float) unit.y()).put((float) unit.z());
    }
    return normals.array();
  }

  /** As long as twice the area of the triangle that starts at this corner. */
  private Vector3 faceNormal(int corner) {
    Vector3 a = point(corners[corner]);
    return point(corners[corner + 1]).plus(-1, a).cross(point(corners[corner + 2]).plus(-1, a));
  }
}
