package tragus.io.range;

import com.ning.compress.lzf.LZFException;
import com.ning.compress.lzf.impl.VanillaChunkDecoder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tragus.core.Problem;
import tragus.io.ReadErrors;
import tragus.io.SizeLimit;
import tragus.io.Tokenizer;

/**
 * The Point Cloud Library's format: as text, as binary, or compressed. All but positions is passed
 * over.
 */
final class PcdCloud {
  private static final int MOST_HEADER_LINES = 100;
  private static final int MOST_BYTES_A_POINT = 1 << 14;

  /** LZF cannot pack tighter than this. */
  private static final int MOST_PACKING = 90;

  private final Tokenizer words;
  private final Map<String, List<String>> header = new HashMap<>();

  /** One field of a point: where it starts among the point's values and among its bytes. */
  private record Field(int value, int start, int size, boolean floating) {
    double in(ByteBuffer bytes, int at) {
      return switch (size) {
        case 8 -> floating ? bytes.getDouble(at) : (double) bytes.getLong(at);
        case 4 -> floating ? bytes.getFloat(at) : (double) bytes.getInt(at);
        case 2 -> bytes.getShort(at);
        default -> bytes.get(at);
      };
    }
  }

  private final Map<String, Field> fields = new HashMap<>();
  private int values;
  private int bytes;

  private PcdCloud(Tokenizer words) {
    this.words = words;
  }

  static void read(Tokenizer words, MeshBuilder mesh) throws IOException {
    var pcd = new PcdCloud(words);
    pcd.readHeader();
    List<Field> axes = pcd.axes();
    int points =
        SizeLimit.POINTS.check(
            pcd.header.containsKey("POINTS")
                ? pcd.number("POINTS", 0)
                : pcd.number("WIDTH", 0) * pcd.number("HEIGHT", 0));
    switch (pcd.said("DATA", 0)) {
      case "ascii" -> pcd.readText(points, axes, mesh);
      case "binary" -> pcd.readBinary(points, axes, mesh);
      case "binary_compressed" -> pcd.readCompressed(points, axes, mesh);
      default -> throw words.damaged("names no kind of PCD data");
    }
  }

  private void readHeader() throws IOException {
    for (int line = 0; line < MOST_HEADER_LINES; line++) {
      String keyword = words.word();
      header.put(keyword, List.of(words.restOfLine().strip().split("\\s+", -1)));
      if (keyword.equals("DATA")) {
        words.endLine();
        return;
      }
    }
    throw words.damaged("is still in the header");
  }

  private List<Field> axes() {
    List<String> names = header.getOrDefault("FIELDS", List.of());
    for (int i = 0; i < names.size(); i++) {
      long size = number("SIZE", i);
      long count = header.containsKey("COUNT") ? number("COUNT", i) : 1;
      if (!List.of(1L, 2L, 4L, 8L).contains(size)
          || count < 1
          || bytes + size * count > MOST_BYTES_A_POINT) {
        throw ReadErrors.damaged("PCD file's header");
      }
      fields.put(
          names.get(i).toLowerCase(Locale.ROOT),
          new Field(values, bytes, (int) size, said("TYPE", i).equals("F")));
      values += (int) count;
      bytes += (int) (size * count);
    }
    return Stream.of("x", "y", "z")
        .map(
            axis ->
                Optional.ofNullable(fields.get(axis))
                    .orElseThrow(
                        () ->
                            new Problem(
                                Problem.Code.UNREADABLE_FILE,
                                "The PCD file's points have no x, y and z. Export it again.")))
        .toList();
  }

  private void readText(int points, List<Field> axes, MeshBuilder mesh) throws IOException {
    double[] point = new double[values];
    for (int i = 0; i < points; i++) {
      point[0] = words.number();
      for (int value = 1; value < values; value++) {
        point[value] = words.numberOnLine();
      }
      mesh.addPoint(point[axes.get(0).value], point[axes.get(1).value], point[axes.get(2).value]);
    }
  }

  private void readBinary(int points, List<Field> axes, MeshBuilder mesh) throws IOException {
    for (int i = 0; i < points; i++) {
      ByteBuffer point = words.take(bytes, ByteOrder.LITTLE_ENDIAN);
      add(axes, field -> field.in(point, point.position() + field.start), mesh);
    }
  }

  /** Unpacked, all points' values of one field come before those of the next. */
  private void readCompressed(int points, List<Field> axes, MeshBuilder mesh) throws IOException {
    ByteBuffer sizes = words.take(2 * Integer.BYTES, ByteOrder.LITTLE_ENDIAN);
    int packedSize = SizeLimit.BYTES.check(Integer.toUnsignedLong(sizes.getInt()));
    int size = SizeLimit.BYTES.check(Integer.toUnsignedLong(sizes.getInt()));
    if (size != (long) points * bytes || size > (long) MOST_PACKING * packedSize) {
      throw ReadErrors.damaged("PCD file");
    }
    var packed = new ByteArrayOutputStream();
    while (packed.size() < packedSize) {
      int length = Math.min(MOST_BYTES_A_POINT, packedSize - packed.size());
      ByteBuffer piece = words.take(length, ByteOrder.LITTLE_ENDIAN);
      packed.write(piece.array(), piece.arrayOffset() + piece.position(), length);
    }
    ByteBuffer all = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    try {
      new VanillaChunkDecoder().decodeChunk(packed.toByteArray(), 0, all.array(), 0, size);
    } catch (LZFException | IndexOutOfBoundsException e) {
      throw ReadErrors.damaged("PCD file", e);
    }
    IntStream.range(0, points)
        .forEach(
            i -> add(axes, field -> field.in(all, field.start * points + i * field.size), mesh));
  }

  private static void add(List<Field> axes, ToDoubleFunction<Field> value, MeshBuilder mesh) {
    mesh.addPoint(
        value.applyAsDouble(axes.get(0)),
        value.applyAsDouble(axes.get(1)),
        value.applyAsDouble(axes.get(2)));
  }

  private long number(String keyword, int place) {
    String said = said(keyword, place);
    if (!said.matches("\\d{1,9}")) {
      throw ReadErrors.damaged("PCD file's header");
    }
    return Long.parseLong(said);
  }

  private String said(String keyword, int place) {
    List<String> said = header.getOrDefault(keyword, List.of());
    return place < said.size() ? said.get(place) : "";
  }
}
