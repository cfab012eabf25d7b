package tragus.store;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntPredicate;
import tragus.core.Problem;
import tragus.match.Template;

/**
 * One kind of template for one gallery: a header, then a fixed-width row for each slot. The header
 * counts rows only once they are synced. A file in any other format counts as empty and is rebuilt.
 */
public final class TemplateFile {
  private static final long MAGIC = 0x5354_5355_4741_5254L; // "TRAGUSTS"
  private static final int FORMAT = 1;
  private static final int HEADER = 64;

  private final Path file;
  private final int rowBytes;

  TemplateFile(Path file, int rowBytes) {
    this.file = file;
    this.rowBytes = rowBytes;
  }

  /** An existing file, with the width that it states. */
  static TemplateFile at(Path file) {
    return new TemplateFile(file, header(file).getInt(12));
  }

  public int rows() {
    ByteBuffer header = header(file);
    boolean ours =
        header.getLong(0) == MAGIC && header.getInt(8) == FORMAT && header.getInt(12) == rowBytes;
    return ours && rowBytes > 0
        ? Math.clamp(
            (file.toFile().length() - HEADER) / rowBytes, 0, Math.max(0, header.getInt(16)))
        : 0;
  }

  /**
   * Writes rows from this one on, and forgets any after them. Only the workspace's one writer may.
   */
  public void write(int first, List<Template> templates) {
    change(
        channel -> {
          ByteBuffer rows = ByteBuffer.allocate(Math.multiplyExact(templates.size(), rowBytes));
          templates.forEach(template -> rows.put(template.bytes().toArray(ValueLayout.JAVA_BYTE)));
          writeAll(channel, rows.rewind(), offset(first));
          channel.force(false);
          ByteBuffer header = ByteBuffer.allocate(HEADER).order(LITTLE_ENDIAN);
          header.putLong(MAGIC).putInt(FORMAT).putInt(rowBytes).putInt(first + templates.size());
          writeAll(channel, header.rewind(), 0);
        });
  }

  /** Overwrites the rows that are out of use with zeros, and cuts off what no count covers. */
  void blank(IntPredicate unused) {
    int rows = rows();
    change(
        channel -> {
          for (int row = 0; row < rows; row++) {
            if (unused.test(row)) {
              writeAll(channel, ByteBuffer.allocate(rowBytes), offset(row));
            }
          }
          channel.truncate(offset(rows));
          channel.force(true);
        });
  }

  /** The first rows, which the system pages in as they are read: they take no heap. */
  public MemorySegment map(int rows) {
    try (FileChannel channel = FileChannel.open(file, READ)) {
      return channel.map(
          FileChannel.MapMode.READ_ONLY, HEADER, (long) rows * rowBytes, Arena.ofAuto());
    } catch (IOException e) {
      throw Problem.cannot("read " + file, e);
    }
  }

  private long offset(int row) {
    return HEADER + (long) row * rowBytes;
  }

  private interface Change {
    void apply(FileChannel channel) throws IOException;
  }

  private void change(Change change) {
    try {
      Files.createDirectories(file.resolveSibling(""));
      try (FileChannel channel = FileChannel.open(file, CREATE, WRITE)) {
        change.apply(channel);
      }
    } catch (IOException e) {
      throw Problem.cannot("write " + file, e);
    }
  }

  private static void writeAll(FileChannel channel, ByteBuffer bytes, long at) throws IOException {
    while (bytes.hasRemaining()) {
      channel.write(bytes, at + bytes.position());
    }
  }

  private static ByteBuffer header(Path file) {
    ByteBuffer header = ByteBuffer.allocate(HEADER).order(LITTLE_ENDIAN);
    if (Files.exists(file)) {
      try (FileChannel channel = FileChannel.open(file, READ)) {
        channel.read(header, 0);
      } catch (IOException e) {
        throw Problem.cannot("read " + file, e);
      }
    }
    return header;
  }
}
