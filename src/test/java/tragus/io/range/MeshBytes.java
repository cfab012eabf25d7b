package tragus.io.range;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Sample;
import tragus.core.sample.Side;
import tragus.demo.synthetic.ear.SyntheticEars;
import tragus.io.image.ImageBytes;
import tragus.vision.Vector3;

/** A mesh that can be saved in each format. */
public record MeshBytes(List<Vector3> points, List<int[]> faces) {
  public enum Form {
    PLY,
    PLY_LITTLE,
    PLY_BIG,
    OBJ,
    STL,
    STL_BINARY,
    XYZ,
    XYZ_SPREADSHEET
  }

  /** Every so many pixels of a scan within a distance of a pixel, with triangles that face +Z. */
  public static MeshBytes of(RangeScan scan, int column, int row, int reach, int step) {
    List<Vector3> points = new ArrayList<>();
    List<int[]> faces = new ArrayList<>();
    int side = 2 * reach / step + 1;
    int[] numbers = new int[side * side];
    for (int i = 0; i < numbers.length; i++) {
      int x = column - reach + i % side * step;
      int y = row - reach + i / side * step;
      numbers[i] = scan.z().contains(x, y) && scan.has(x, y) ? points.size() : -1;
      if (numbers[i] >= 0) {
        points.add(new Vector3(scan.x().at(x, y), scan.y().at(x, y), scan.z().at(x, y)));
      }
      if (i % side > 0 && i >= side) {
        faces.add(new int[] {numbers[i], numbers[i - side], numbers[i - side - 1]});
        faces.add(new int[] {numbers[i], numbers[i - side - 1], numbers[i - 1]});
      }
    }
    faces.removeIf(face -> IntStream.of(face).anyMatch(corner -> corner < 0));
    return new MeshBytes(points, faces);
  }

  MeshBytes moved(UnaryOperator<Vector3> motion) {
    return new MeshBytes(points.stream().map(motion).toList(), faces);
  }

  MeshBytes and(MeshBytes other) {
    var both = new MeshBytes(new ArrayList<>(points), new ArrayList<>(faces));
    both.points.addAll(other.points);
    other.faces.forEach(
        face -> both.faces.add(IntStream.of(face).map(c -> c + points.size()).toArray()));
    return both;
  }

  /** So many pixels around the canal of a new scan, with the canal near the origin. */
  public static MeshBytes ear(int person, int reach) {
    Sample.Ear ear = SyntheticEars.scan(person, 7, Side.LEFT);
    MeshBytes mesh =
        MeshBytes.of(
            ear.scan(),
            (int) ear.landmarks().column() + 15,
            (int) ear.landmarks().row() - 10,
            reach,
            1);
    Vector3 middle = mesh.points().stream().reduce((a, b) -> a.plus(1, b)).orElseThrow();
    return mesh.moved(p -> p.plus(-1.0 / mesh.points().size(), middle));
  }

  /** The left ear of one person, and the right ear of another. */
  public static MeshBytes head(int left, int right) {
    return ear(left, 130)
        .moved(p -> new Vector3(p.x(), p.y(), 70 + p.z()))
        .and(ear(right, 130).moved(p -> new Vector3(p.x(), p.y(), -70 - p.z())));
  }

  public byte[] as(Form form) {
    var text = new StringBuilder();
    switch (form) {
      case PLY_LITTLE, PLY_BIG -> {
        return binaryPly(form == Form.PLY_BIG);
      }
      case STL_BINARY -> {
        return binaryStl();
      }
      case PLY -> {
        text.append(plyHeader("ascii").replace("\n", "\r\n"));
        points.forEach(p -> text.append(spelled(p, " ")).append(" 7\r\n"));
        faces.forEach(f -> text.append("3 " + f[0] + " " + f[1] + " " + f[2] + " 9 9\r\n"));
      }
      case OBJ -> {
        text.append("# ear\nmtllib ear.mtl\n");
        points.forEach(p -> text.append("vn 0 0 1\nv " + spelled(p, " ") + "\n"));
        faces.forEach(
            f ->
                text.append(
                    "f "
                        + (f[0] + 1)
                        + "//1 "
                        + (f[1] - points.size())
                        + " \\\n"
                        + (f[2] + 1)
                        + "/1/1\n"));
      }
      case STL -> {
        text.append("solid ear\n");
        for (int[] face : faces) {
          text.append("facet normal 0 0 1\n outer loop\n");
          IntStream.of(face)
              .forEach(c -> text.append("  vertex " + spelled(points.get(c), " ") + "\n"));
          text.append(" endloop\nendfacet\n");
        }
        text.append("endsolid ear\n");
      }
      case XYZ -> points.forEach(p -> text.append(spelled(p, " ")).append(" 0 0 1\n"));
      case XYZ_SPREADSHEET -> {
        text.append("No;X;Y;Z\r\n");
        points.forEach(p -> text.append("1;" + spelled(p, ";").replace('.', ',') + "\r\n"));
      }
    }
    return text.toString().getBytes(ISO_8859_1);
  }

  private String plyHeader(String format) {
    return """
        ply
        format %s 1.0
        comment an ear
        element vertex %s
        property float x
        property double y
        property float z
        property uchar quality
        element face %s
        property list uchar int vertex_indices
        end_header
        """
        .formatted(format, points.size(), faces.size());
  }

  private byte[] binaryPly(boolean big) {
    ByteBuffer body = ByteBuffer.allocate(17 * points.size() + 13 * faces.size());
    body.order(big ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    points.forEach(
        p -> body.putFloat((float) p.x()).putDouble(p.y()).putFloat((float) p.z()).put((byte) 7));
    faces.forEach(f -> body.put((byte) 3).putInt(f[0]).putInt(f[1]).putInt(f[2]));
    String header = plyHeader(big ? "binary_big_endian" : "binary_little_endian");
    return ImageBytes.joined(header.getBytes(ISO_8859_1), body.array());
  }

  private byte[] binaryStl() {
    ByteBuffer file = ByteBuffer.allocate(84 + 50 * faces.size()).order(ByteOrder.LITTLE_ENDIAN);
    file.put("solid ear".getBytes(ISO_8859_1)).position(80).putInt(faces.size());
    for (int[] face : faces) {
      file.putFloat(0).putFloat(0).putFloat(1);
      for (int corner : face) {
        Vector3 p = points.get(corner);
        file.putFloat((float) p.x()).putFloat((float) p.y()).putFloat((float) p.z());
      }
      file.putShort((short) 0);
    }
    return file.array();
  }

  private static String spelled(Vector3 point, String separator) {
    return (float) point.x() + separator + (float) point.y() + separator + (float) point.z();
  }
}
