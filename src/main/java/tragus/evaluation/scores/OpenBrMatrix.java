package tragus.evaluation.scores;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tragus.core.Problem;
import tragus.evaluation.metrics.ScoreTable;
import tragus.store.files.FileBytes;

/**
 * One of OpenBR's matrix files, a row for each probe: scores as floats, or a mask as bytes.
 *
 * @param distances whether lower is more alike
 */
record OpenBrMatrix(boolean distances, boolean isMask, int rows, int columns, ByteBuffer cells) {
  static final byte MATE = (byte) 0xff;
  static final byte STRANGER = 0x7f;
  static final byte IGNORED = 0;

  /** The bytes of 0x12345678, lowest first. */
  private static final String LITTLE_ENDIAN = "xV4\u0012";

  private static final Pattern HEADER =
      Pattern.compile(
          "([SD])2\r?\n[^\n]*\n[^\n]*\nM([FB]) (\\d{1,9}) (\\d{1,9}) (xV4\\x12|\\x124Vx)\r?\n");

  static boolean recognises(Path file) {
    return head(file).matches("(?s)[SD]2\r?\n.*");
  }

  static OpenBrMatrix read(Path file) {
    Matcher header = HEADER.matcher(head(file));
    if (!header.lookingAt()) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          file + ": This is no OpenBR matrix, or its header is damaged.");
    }
    boolean isMask = header.group(2).equals("B");
    int rows = Integer.parseInt(header.group(3));
    int columns = Integer.parseInt(header.group(4));
    if (rows == 0 || columns == 0) {
      throw new Problem(Problem.Code.UNREADABLE_FILE, file + ": The matrix is empty.");
    }
    ScoreTable.requireRoom(rows, columns, file);
    long bytes = (long) rows * columns * (isMask ? 1 : Float.BYTES);
    try (FileChannel channel = FileChannel.open(file)) {
      long held = channel.size() - header.end();
      if (held < bytes || held > bytes + 2) {
        throw new Problem(
            Problem.Code.UNREADABLE_FILE,
            "%s: The header promises %s by %s values, but the file is %s. Copy it again, as binary."
                .formatted(file, rows, columns, held < bytes ? "cut off" : "longer"));
      }
      ByteBuffer cells = FileBytes.of(channel, header.end(), bytes).asByteBuffer();
      cells.order(
          header.group(5).equals(LITTLE_ENDIAN) ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
      return new OpenBrMatrix(header.group(1).equals("D"), isMask, rows, columns, cells);
    } catch (IOException e) {
      throw Problem.cannot("read " + file, e);
    }
  }

  /** Higher is more alike. */
  float score(int row, int column) {
    float value = cells.getFloat((row * columns + column) * Float.BYTES);
    return distances ? -value : value;
  }

  byte mark(int row, int column) {
    return cells.get(row * columns + column);
  }

  /** The kind is F for floats or B for bytes, which must follow lowest byte first. */
  static void writeHeader(OutputStream out, char kind, ScoreTable table) throws IOException {
    String size = table.probes().size() + " " + table.people().size();
    out.write(
        ("S2\nUnknown_Target\nUnknown_Query\nM" + kind + " " + size + " " + LITTLE_ENDIAN + "\n")
            .getBytes(ISO_8859_1));
  }

  private static String head(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(10_000), ISO_8859_1);
    } catch (IOException e) {
      throw Problem.cannot("read " + file, e);
    }
  }
}
