package tragus.store.cache;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.recognition.Template;
import tragus.store.files.FileBytes;

/**
 * One kind of template for one gallery: a header, then a fixed-width row for each slot. The header
 * counts rows only once they are synced. A file in any other format counts as empty and is rebuilt.
 * A second file beside it has a CRC-32C for each row, which covers the row's bytes and its place.
 */
public final class TemplateFile {
  private static final long MAGIC = 0x5354_5355_4741_5254L; // "TRAGUSTS"
  private static final int FORMAT = 2;
  private static final int HEADER = 64;

  private static final int CHECK = Integer.BYTES;
  private static final int ROWS_A_STEP = 16_384;

  private final Path file;
  private final Path checks;
  private final int rowBytes;

  TemplateFile(Path file, int rowBytes) {
    this.file = file;
    this.rowBytes = rowBytes;
    checks = file.resolveSibling(file.getFileName() + ".checks");
  }

  /** An existing file, with the width that it states. */
  static TemplateFile at(Path file) {
    return new TemplateFile(file, header(file).getInt(12));
  }

  public Path path() {
    return file;
  }

  public int rows() {
    ByteBuffer header = header(file);
    boolean ours =
        header.getLong(0) == MAGIC && header.getInt(8) == FORMAT && header.getInt(12) == rowBytes;
    return ours && rowBytes > 0
        ? Math.clamp(
            Math.min(
                (file.toFile().length() - HEADER) / rowBytes, checks.toFile().length() / CHECK),
            0,
            Math.max(0, header.getInt(16)))
        : 0;
  }

  /**
   * Writes rows from this one on, and forgets any after them. Only the workspace's one writer may.
   */
  public void write(int first, List<Template> templates) {
    put(first, templates);
    change(
        file,
        channel -> {
          ByteBuffer header = ByteBuffer.allocate(HEADER).order(LITTLE_ENDIAN);
          header.putLong(MAGIC).putInt(FORMAT).putInt(rowBytes).putInt(first + templates.size());
          writeAll(channel, header.rewind(), 0);
        });
  }

  /** Writes over rows that were damaged, and leaves the others. Only the one writer may. */
  public void put(int first, List<Template> templates) {
    ByteBuffer rows = ByteBuffer.allocate(Math.multiplyExact(templates.size(), rowBytes));
    templates.forEach(template -> rows.put(template.bytes().toArray(ValueLayout.JAVA_BYTE)));
    ByteBuffer sums = ByteBuffer.allocate(templates.size() * CHECK);
    int place = place();
    var crc = new CRC32C();
    for (int i = 0; i < templates.size(); i++) {
      sums.putInt(check(crc, place, first + i, rows.slice(i * rowBytes, rowBytes)));
    }
    change(
        checks,
        channel -> {
          writeAll(channel, sums.rewind(), (long) first * CHECK);
          channel.force(false);
        });
    change(
        file,
        channel -> {
          writeAll(channel, rows.rewind(), offset(first));
          channel.force(false);
        });
  }

  /** Changes whenever the file is written or replaced, so that rows need not be checked twice. */
  public String stamp() {
    try {
      var attributes = Files.readAttributes(file, BasicFileAttributes.class);
      return attributes.fileKey() + " " + attributes.size() + " " + attributes.lastModifiedTime();
    } catch (IOException _) {
      return "";
    }
  }

  /** Overwrites the rows that are out of use with zeros, and cuts off what no count covers. */
  void blank(IntPredicate unused) {
    int rows = rows();
    blank(file, HEADER, rowBytes, rows, unused);
    blank(checks, 0, CHECK, rows, unused);
  }

  private static void blank(Path file, int start, int width, int rows, IntPredicate unused) {
    change(
        file,
        channel -> {
          for (int row = 0; row < rows; row++) {
            if (unused.test(row)) {
              writeAll(channel, ByteBuffer.allocate(width), start + (long) row * width);
            }
          }
          channel.truncate(start + (long) rows * width);
          channel.force(true);
        });
  }

  /** The rows that are not as they were written, which those that an erasure blanked are not. */
  public int[] changedRows(Progress progress) {
    int count = rows();
    return count == 0 ? new int[0] : changedRows(map(count), progress);
  }

  /** The same among rows that are already mapped, at about the speed of reading them. */
  public int[] changedRows(MemorySegment rows, Progress progress) {
    int count = (int) (rows.byteSize() / rowBytes);
    int rowsAStep = Math.clamp((1 << 28) / rowBytes, 1, ROWS_A_STEP);
    int place = place();
    ByteBuffer sums;
    try {
      sums = ByteBuffer.wrap(Files.readAllBytes(checks));
    } catch (IOException e) {
      throw Problem.cannot("read " + checks, e);
    }
    List<Integer> starts =
        IntStream.iterate(0, row -> row < count, row -> row + rowsAStep).boxed().toList();
    return Parallel.map(
            starts,
            "Checking templates",
            progress,
            first -> {
              int end = Math.min(count, first + rowsAStep);
              ByteBuffer block =
                  rows.asSlice((long) first * rowBytes, (long) (end - first) * rowBytes)
                      .asByteBuffer();
              var crc = new CRC32C();
              return IntStream.range(first, end)
                  .filter(
                      row ->
                          (row + 1L) * CHECK > sums.limit()
                              || sums.getInt(row * CHECK)
                                  != check(
                                      crc, place, row, block.limit((row - first + 1) * rowBytes)))
                  .toArray();
            })
        .stream()
        .flatMapToInt(Arrays::stream)
        .toArray();
  }

  /** Stands for the gallery's folder, the modality and the kind of template. */
  private int place() {
    int names = file.getNameCount();
    return file.subpath(names - 3, names).toString().replace('\\', '/').hashCode();
  }

  /** Reads the bytes to their limit. A row in another place, or in another file, fails. */
  private static int check(CRC32C crc, int place, int row, ByteBuffer bytes) {
    crc.reset();
    crc.update(bytes);
    return (int) crc.getValue() ^ place ^ row * 0x9e3779b1;
  }

  /** The first rows. They take no heap. */
  public MemorySegment map(int rows) {
    try (FileChannel channel = FileChannel.open(file, READ)) {
      return FileBytes.of(channel, HEADER, (long) rows * rowBytes);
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

  private static void change(Path file, Change change) {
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
