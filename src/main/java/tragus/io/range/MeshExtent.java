package tragus.io.range;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import tragus.vision.Mesh;
import tragus.vision.Vector3;

/** How far a mesh reaches in one direction, leaving out the few stray points that scans have. */
record MeshExtent(double low, double high) {
  private static final int SAMPLED = 20_000;

  static MeshExtent of(Mesh mesh, Vector3 direction) {
    // An odd stride does not fall in step with the rows of a scanner's grid.
    int stride = (mesh.size() / SAMPLED) | 1;
    double[] along = along(mesh, direction, stride);
    if (along.length < SAMPLED / 10) {
      along = along(mesh, direction, 1);
    }
    int strays = along.length / 1000;
    return new MeshExtent(along[strays], along[along.length - 1 - strays]);
  }

  /** The longest of its extents along the axes. */
  static double size(Mesh mesh) {
    return Stream.of(Vector3.X, Vector3.Y, Vector3.Z)
        .mapToDouble(axis -> of(mesh, axis).length())
        .max()
        .orElseThrow();
  }

  private static double[] along(Mesh mesh, Vector3 direction, int stride) {
    return IntStream.iterate(0, i -> i < mesh.size(), i -> i + stride)
        .filter(mesh::has)
        .mapToDouble(i -> mesh.point(i).dot(direction))
        .sorted()
        .toArray();
  }

  double length() {
    return high - low;
  }

  double middle() {
    return (low + high) / 2;
  }
}
