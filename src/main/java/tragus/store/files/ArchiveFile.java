package tragus.store.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.SortedMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import tragus.core.Problem;
import tragus.io.text.Json;
import tragus.recognition.Archive;

/**
 * An {@link Archive} as a zip: {@code manifest.json} and one uncompressed entry an array. The same
 * archive always gives the same bytes, and reading one writes nothing.
 */
public final class ArchiveFile {
  private static final int FORMAT = 1;
  private static final String MANIFEST = "manifest.json";
  private static final String ARRAYS = "arrays/";
  private static final long MOST_BYTES = 16L << 30;
  private static final int MOST_MANIFEST_BYTES = 16 << 20;
  private static final int CHUNK = 1 << 15;

  private record Manifest(
      @JsonProperty("format") int format,
      @JsonProperty("settings") SortedMap<String, String> settings) {}

  private ArchiveFile() {}

  public static void write(Archive archive, OutputStream out) throws IOException {
    try (var zip = new ZipOutputStream(out)) {
      put(
          zip,
          MANIFEST,
          MemorySegment.ofArray(
              Json.write(new Manifest(FORMAT, archive.settings())).getBytes(UTF_8)));
      for (var array : archive.arrays().entrySet()) {
        put(zip, ARRAYS + array.getKey(), array.getValue());
      }
    }
  }

  private static void put(ZipOutputStream zip, String name, MemorySegment bytes)
      throws IOException {
    var crc = new CRC32();
    copy(bytes, new CheckedOutputStream(OutputStream.nullOutputStream(), crc));
    var entry = new ZipEntry(name);
    entry.setMethod(ZipEntry.STORED);
    entry.setSize(bytes.byteSize());
    entry.setCrc(crc.getValue());
    entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
    zip.putNextEntry(entry);
    copy(bytes, zip);
  }

  private static void copy(MemorySegment bytes, OutputStream out) throws IOException {
    for (long at = 0; at < bytes.byteSize(); at += CHUNK) {
      out.write(
          bytes.asSlice(at, Math.min(CHUNK, bytes.byteSize() - at)).toArray(ValueLayout.JAVA_BYTE));
    }
  }

  public static Archive read(Path file) {
    try (var zip = new ZipFile(file.toFile())) {
      var entries = Collections.list(zip.entries());
      // Nothing is compressed, so what the entries claim cannot honestly exceed the file.
      if (entries.stream().mapToDouble(ZipEntry::getSize).sum()
          > Math.min(Files.size(file), MOST_BYTES)) {
        throw new Problem(
                Problem.Code.LIMIT_EXCEEDED,
                "It claims more data than it holds, or more than the limit of 16 GB.")
            .in(file);
      }
      Archive archive = Archive.empty();
      archive.settings().putAll(manifest(zip, file).settings());
      for (ZipEntry entry : entries) {
        if (entry.getName().startsWith(ARRAYS)) {
          archive.arrays().put(entry.getName().substring(ARRAYS.length()), offHeap(zip, entry));
        }
      }
      return archive;
    } catch (IOException e) {
      throw Problem.cannot("read " + file, e);
    }
  }

  private static Manifest manifest(ZipFile zip, Path file) throws IOException {
    ZipEntry entry = zip.getEntry(MANIFEST);
    if (entry == null) {
      throw new Problem(Problem.Code.UNREADABLE_FILE, "This is not a Tragus model.").in(file);
    }
    try (InputStream in = zip.getInputStream(entry)) {
      String json = new String(in.readNBytes(MOST_MANIFEST_BYTES), UTF_8);
      FormatVersions.check(json, file.toString(), "model", FORMAT);
      return Json.read(json, Manifest.class);
    }
  }

  private static MemorySegment offHeap(ZipFile zip, ZipEntry entry) throws IOException {
    MemorySegment bytes = Arena.ofAuto().allocate(entry.getSize(), 64);
    byte[] chunk = new byte[CHUNK];
    try (InputStream in = zip.getInputStream(entry)) {
      for (long at = 0; at < bytes.byteSize(); at += CHUNK) {
        int length = (int) Math.min(CHUNK, bytes.byteSize() - at);
        if (in.readNBytes(chunk, 0, length) < length) {
          throw new EOFException("the file is cut off");
        }
        MemorySegment.copy(chunk, 0, bytes, ValueLayout.JAVA_BYTE, at, length);
      }
    }
    return bytes;
  }
}
