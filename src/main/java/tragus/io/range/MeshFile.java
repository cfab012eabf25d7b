package tragus.io.range;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Locale;
import tragus.core.sample.FileHints;
import tragus.io.FileFormat;
import tragus.io.ReadErrors;
import tragus.io.SizeLimit;
import tragus.io.Tokenizer;
import tragus.vision.Mesh;

/**
 * Reads meshes and point clouds straight into arrays: the libraries for these formats make an
 * object of each vertex and face, which a scanner's millions do not leave room for.
 */
final class MeshFile {
  private MeshFile() {}

  static Mesh read(FileFormat format, InputStream in, FileHints hints, List<String> notes)
      throws IOException {
    var mesh = new MeshBuilder();
    switch (format) {
      case PLY -> PlyMesh.read(new Tokenizer(in), mesh);
      case PCD -> PcdCloud.read(new Tokenizer(in), mesh);
      case GLTF -> GltfMesh.read(in, mesh);
      case OBJ -> readObj(new Tokenizer(in), mesh);
      case TEXT_STL -> readTextStl(new Tokenizer(in), mesh);
      case BINARY_STL -> readBinaryStl(new Tokenizer(in), mesh);
      case XYZ -> XyzCloud.read(new Tokenizer(in), hints, mesh);
      default -> throw new IllegalArgumentException(format + " holds no mesh");
    }
    return mesh.build(notes);
  }

  private static void readObj(Tokenizer words, MeshBuilder mesh) throws IOException {
    while (words.hasWord()) {
      switch (words.peek() == '#' ? "#" : words.word()) {
        case "v" -> readPoint(words, mesh);
        case "f" -> {
          mesh.startFace();
          while (words.hasWordOnLine() && words.peek() != '#') {
            if (words.peek() == '\\') {
              words.endLine();
            } else {
              // Points count from 1, or backward from the last one read.
              long number = words.leadingInteger();
              mesh.addCorner(number < 0 ? mesh.size() + number : number - 1);
            }
          }
        }
        default -> {}
      }
      words.restOfLine();
    }
  }

  private static void readTextStl(Tokenizer words, MeshBuilder mesh) throws IOException {
    String keyword = "";
    while (words.hasWord()) {
      keyword = words.word().toLowerCase(Locale.ROOT);
      if (keyword.equals("outer")) {
        mesh.startFace();
      } else if (keyword.equals("vertex")) {
        mesh.addCorner(mesh.size());
        readPoint(words, mesh);
      }
      words.restOfLine();
    }
    if (!keyword.equals("endsolid")) {
      throw ReadErrors.cutOff();
    }
  }

  private static void readBinaryStl(Tokenizer words, MeshBuilder mesh) throws IOException {
    ByteBuffer header = words.take(84, ByteOrder.LITTLE_ENDIAN);
    int count =
        SizeLimit.TRIANGLES.check(Integer.toUnsignedLong(header.getInt(header.position() + 80)));
    for (int i = 0; i < count; i++) {
      ByteBuffer facet = words.take(50, ByteOrder.LITTLE_ENDIAN);
      facet.position(facet.position() + 12);
      mesh.startFace();
      for (int corner = 0; corner < 3; corner++) {
        mesh.addCorner(mesh.size());
        mesh.addPoint(facet.getFloat(), facet.getFloat(), facet.getFloat());
      }
    }
  }

  private static void readPoint(Tokenizer words, MeshBuilder mesh) throws IOException {
    mesh.addPoint(words.numberOnLine(), words.numberOnLine(), words.numberOnLine());
  }
}
