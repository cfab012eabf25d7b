package tragus.io.range;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tragus.core.sample.FileHints;
import tragus.io.FileFormat;
import tragus.io.image.ImageBytes;
import tragus.vision.Mesh;
import tragus.vision.Vector3;

/** Each way of writing one set of points gives those points. */
class CloudFormatsTest {
  private static final float[] POINTS = {1, 2, 3, 40, 5, 6, 7, 80, 9.5f};

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Z,Y,X\n3,2,1\n6,5,40\n9.5,80,7\n",
        "\"X\",\"Y\",\"Z\"\n\"1\",\"2\",\"3\"\n\"40\",\"5\",\"6\"\n\"7\",\"80\",\"9.5\"\n",
        "id;y (mm);nx;x (mm);z (mm)\n1;2;0;1;3\n2;5;0;40;6\n3;80;0;7;9,5\n",
        "# columns: y x z\n2 1 3\n5 40 6\n80 7 9.5\n",
        "# z and y and x are in mm\n1 2 3\n40 5 6\n7 80 9.5\n",
        "\"Points:1\",\"Points:0\",\"Points:2\"\n2,1,3\n5,40,6\n80,7,9.5\n",
        "# .PCD v0.7\nVERSION 0.7\nFIELDS rgb z y x\nSIZE 4 4 4 4\nTYPE U F F F\nCOUNT 1 1 1 1\nWIDTH 3\nHEIGHT 1\nPOINTS 3\nDATA ascii\n0 3 2 1\n0 6 5 40\n0 9.5 80 7\n"
      })
  void headersAreHonoured(String text) throws IOException {
    assertThat(read(text.getBytes(UTF_8)).points()).isEqualTo(POINTS);
  }

  @Test
  void binaryAndCompressedPcd() throws IOException {
    String header = "VERSION .7\nFIELDS x y z\nSIZE 4 4 4\nTYPE F F F\nWIDTH 3\nHEIGHT 1\nDATA ";
    assertThat(
            read(ImageBytes.joined((header + "binary\n").getBytes(UTF_8), bytes(POINTS))).points())
        .isEqualTo(POINTS);

    // Two runs of plain bytes, with the fields one after another.
    byte[] fields = bytes(1, 40, 7, 2, 5, 80, 3, 6, 9.5f);
    ByteBuffer packed =
        ByteBuffer.allocate(46).order(ByteOrder.LITTLE_ENDIAN).putInt(38).putInt(36);
    packed.put((byte) 31).put(fields, 0, 32).put((byte) 3).put(fields, 32, 4);
    assertThat(
            read(ImageBytes.joined(
                    (header + "binary_compressed\n").getBytes(UTF_8), packed.array()))
                .points())
        .isEqualTo(POINTS);
  }

  @Test
  void gltfPartsLieWhereTheirNodesPutThem() throws IOException {
    String embedded =
        "\"uri\":\"data:application/octet-stream;base64,"
            + Base64.getEncoder().encodeToString(bytes(POINTS))
            + "\",";
    Mesh mesh = read(gltf(embedded).getBytes(UTF_8));
    assertThat(mesh.points()).containsExactly(12, 4, 6, 90, 10, 12, 24, 160, 19);
    assertThat(mesh.corners()).containsExactly(0, 1, 2);

    byte[] json = (gltf("") + "   ").substring(0, (gltf("").length() + 3) / 4 * 4).getBytes(UTF_8);
    ByteBuffer glb = ByteBuffer.allocate(28 + json.length + 36).order(ByteOrder.LITTLE_ENDIAN);
    glb.put("glTF".getBytes(UTF_8))
        .putInt(2)
        .putInt(glb.capacity())
        .putInt(json.length)
        .put("JSON".getBytes(UTF_8))
        .put(json);
    glb.putInt(36).put("BIN\0".getBytes(UTF_8)).put(bytes(POINTS));
    assertThat(read(glb.array()).points()).isEqualTo(mesh.points());

    assertThatThrownBy(() -> read(gltf("\"uri\":\"ear.bin\",").getBytes(UTF_8)))
        .hasMessageContaining("another file");
  }

  @Test
  void mapCoordinatesKeepTheirFractionsOfAMillimetre() throws IOException {
    Mesh mesh =
        read(
            "512000.0001 5400000.0002 300\n512000.0401 5400000.0002 300\n512000.0001 5400000.0605 300.01\n"
                .getBytes(UTF_8));
    Vector3 side = mesh.point(2).plus(-1, mesh.point(1));
    assertThat(new double[] {side.x(), side.y(), side.z()})
        .containsExactly(new double[] {-0.04, 0.0603, 0.01}, within(1e-6));
  }

  @Test
  void largeOverlappingTrianglesAreRefusedBeforeTheyAreDrawn(@TempDir Path folder)
      throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("a.obj"),
            "v 1 1 1\nv 130 1 5\nv 1 130 9\n" + "f 1 2 3\n".repeat(200_000));
    assertThatThrownBy(() -> RangeFiles.read(file, FileHints.NONE))
        .hasMessageContaining("triangles are large and overlap");
  }

  private static String gltf(String uri) {
    return """
        {"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"translation":[10,0,0],"children":[1]},{"scale":[2,2,2],"mesh":0}],
        "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],"buffers":[{%s"byteLength":36}],"bufferViews":[{"buffer":0,"byteLength":36}],
        "images":[{"uri":"skin.png"}],"accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"}]}"""
        .formatted(uri);
  }

  private static byte[] bytes(float... values) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asFloatBuffer().put(values);
    return bytes.array();
  }

  private static Mesh read(byte[] file) throws IOException {
    return MeshFile.read(
        FileFormat.of(file), new ByteArrayInputStream(file), FileHints.NONE, new ArrayList<>());
  }
}
