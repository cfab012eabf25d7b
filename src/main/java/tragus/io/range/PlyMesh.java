package tragus.io.range;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.io.ReadErrors;
import tragus.io.SizeLimit;
import tragus.io.Tokenizer;

/** PLY, as text or in either byte order. All but positions and faces is passed over. */
final class PlyMesh {
  private static final int MOST_HEADER_LINES = 10_000;
  private static final List<String> AXES = List.of("x", "y", "z");

  private final Tokenizer words;
  private final MeshBuilder mesh;
  private final List<Element> elements = new ArrayList<>();

  /** Null for text. */
  private @Nullable ByteOrder order;

  private record Element(String name, long count, List<Property> properties) {}

  /** A value, or a list of them if it has a type for its length. */
  private record Property(String name, @Nullable Type length, Type type) {}

  private enum Type {
    INT8(1),
    UINT8(1),
    INT16(2),
    UINT16(2),
    INT32(4),
    UINT32(4),
    FLOAT32(4),
    FLOAT64(8);

    private final int bytes;

    Type(int bytes) {
      this.bytes = bytes;
    }
  }

  private PlyMesh(Tokenizer words, MeshBuilder mesh) {
    this.words = words;
    this.mesh = mesh;
  }

  static void read(Tokenizer words, MeshBuilder mesh) throws IOException {
    var ply = new PlyMesh(words, mesh);
    ply.readHeader();
    for (Element element : ply.elements) {
      ply.readAll(element);
    }
  }

  private void readHeader() throws IOException {
    for (int line = 0; line < MOST_HEADER_LINES; line++) {
      switch (words.word()) {
        case "end_header" -> {
          words.endLine();
          return;
        }
        case "format" ->
            order =
                switch (words.word()) {
                  case "ascii" -> null;
                  case "binary_little_endian" -> ByteOrder.LITTLE_ENDIAN;
                  case "binary_big_endian" -> ByteOrder.BIG_ENDIAN;
                  default -> throw words.damaged("names no PLY format");
                };
        case "element" -> elements.add(element());
        case "property" -> {
          if (elements.isEmpty()) {
            throw words.damaged("has a property of no element");
          }
          elements.getLast().properties.add(property());
        }
        default -> {}
      }
      words.restOfLine();
    }
    throw words.damaged("is still in the header");
  }

  private Element element() throws IOException {
    var element = new Element(words.word(), words.leadingInteger(), new ArrayList<>());
    switch (element.name) {
      case "vertex" -> SizeLimit.POINTS.check(element.count);
      case "face" -> SizeLimit.TRIANGLES.check(element.count);
      default -> {}
    }
    return element;
  }

  private Property property() throws IOException {
    String first = words.word();
    Type length = first.equals("list") ? type(words.word()) : null;
    Type type = type(length == null ? first : words.word());
    return new Property(words.word(), length, type);
  }

  private Type type(String name) {
    return switch (name) {
      case "char", "int8" -> Type.INT8;
      case "uchar", "uint8" -> Type.UINT8;
      case "short", "int16" -> Type.INT16;
      case "ushort", "uint16" -> Type.UINT16;
      case "int", "int32" -> Type.INT32;
      case "uint", "uint32" -> Type.UINT32;
      case "float", "float32" -> Type.FLOAT32;
      case "double", "float64" -> Type.FLOAT64;
      default -> throw words.damaged("names no PLY type");
    };
  }

  private void readAll(Element element) throws IOException {
    List<String> names = element.properties.stream().map(Property::name).toList();
    boolean vertices = element.name.equals("vertex");
    if (vertices && !names.containsAll(AXES)) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "The PLY file's vertices have no x, y and z. Export it again.");
    }
    int[] axes = AXES.stream().mapToInt(names::indexOf).toArray();
    int corners =
        element.name.equals("face")
            ? Math.max(names.indexOf("vertex_indices"), names.indexOf("vertex_index"))
            : -1;
    double[] values = new double[names.size()];
    for (long item = 0; item < element.count && values.length > 0; item++) {
      if (order == null && !words.hasWord()) {
        throw ReadErrors.cutOff();
      }
      for (int i = 0; i < values.length; i++) {
        Property property = element.properties.get(i);
        if (property.length == null) {
          values[i] = value(property.type);
        } else {
          readList((long) value(property.length), property.type, i == corners);
        }
      }
      if (vertices) {
        mesh.addPoint(values[axes[0]], values[axes[1]], values[axes[2]]);
      }
      // Some exporters write more on a line than their header declares.
      if (order == null && words.hasWordOnLine()) {
        words.restOfLine();
      }
    }
  }

  private void readList(long length, Type type, boolean isFace) throws IOException {
    mesh.startFace();
    for (long i = 0; i < length; i++) {
      double value = value(type);
      if (isFace) {
        mesh.addCorner((long) value);
      }
    }
  }

  private double value(Type type) throws IOException {
    if (order == null) {
      return words.numberOnLine();
    }
    ByteBuffer bytes = words.take(type.bytes, order);
    return switch (type) {
      case INT8 -> bytes.get();
      case UINT8 -> bytes.get() & 0xff;
      case INT16 -> bytes.getShort();
      case UINT16 -> bytes.getChar();
      case INT32 -> bytes.getInt();
      case UINT32 -> (double) Integer.toUnsignedLong(bytes.getInt());
      case FLOAT32 -> bytes.getFloat();
      case FLOAT64 -> bytes.getDouble();
    };
  }
}
