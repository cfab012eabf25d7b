package tragus.io.range;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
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
  private static final Pattern SPACES = Pattern.compile("\\s+");
  private static final Pattern COMMAS = Pattern.compile("\\s*,\\s*");
  private static final Pattern SEMICOLONS = Pattern.compile("\\s*;\\s*");
  private static final Pattern NUMERIC = Pattern.compile("(?i)[-+]?(\\.?\\d|nan|inf)");

  private MeshFile() {}

  static Mesh read(FileFormat format, Tokenizer words, List<String> notes) throws IOException {
    var mesh = new MeshBuilder();
    switch (format) {
      case PLY -> PlyMesh.read(words, mesh);
      case OBJ -> readObj(words, mesh);
      case TEXT_STL -> readTextStl(words, mesh);
      case BINARY_STL -> readBinaryStl(words, mesh);
      case XYZ -> readXyz(words, mesh);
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

  /** A point a line: the first three numbers, or those from the column that a header calls X. */
  private static void readXyz(Tokenizer words, MeshBuilder mesh) throws IOException {
    int x = 0;
    while (words.hasWord()) {
      String line = words.restOfLine().strip();
      String[] cells = separator(line).split(line, -1);
      if (mesh.size() == 0 && (cells.length < 3 || !NUMERIC.matcher(line).lookingAt())) {
        for (int i = 0; i < cells.length - 2; i++) {
          x = cells[i].equalsIgnoreCase("x") && !line.startsWith("#") ? i : x;
        }
      } else if (cells.length >= x + 3) {
        mesh.addPoint(
            words.parsed(cells[x]), words.parsed(cells[x + 1]), words.parsed(cells[x + 2]));
      } else if (!line.startsWith("#")) {
        throw words.damaged("has fewer than three coordinates");
      }
    }
  }

  /** Commas separate only where spaces alone do not, since they may be decimal commas. */
  private static Pattern separator(String line) {
    if (line.contains(";")) {
      return SEMICOLONS;
    }
    boolean spaced = line.contains(" ") || line.contains("\t");
    return line.contains(", ") || line.contains(",\t") || !spaced ? COMMAS : SPACES;
  }

  private static void readPoint(Tokenizer words, MeshBuilder mesh) throws IOException {
    mesh.addPoint(words.numberOnLine(), words.numberOnLine(), words.numberOnLine());
  }
}
