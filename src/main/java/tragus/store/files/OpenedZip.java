package tragus.store.files;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import tragus.core.Problem;
import tragus.core.Sha256;

/** Reads a {@link SealedZip} that anyone may have made. An entry's name never becomes a path. */
public final class OpenedZip implements AutoCloseable {
  /** What a zip program may gain on the records by packing the archive again. */
  private static final long SLACK = 256L << 20;

  private static final int MOST_TEXT = 256 << 20;

  private final Path file;
  private final ZipFile zip;

  public OpenedZip(Path file, long mostBytes) {
    this.file = file;
    try {
      long size = Files.size(file);
      zip = new ZipFile(file.toFile());
      if (zip.stream().mapToDouble(ZipEntry::getSize).sum() > Math.min(mostBytes, size + SLACK)) {
        zip.close();
        throw new Problem(
                Problem.Code.LIMIT_EXCEEDED,
                "It claims far more data than it holds, or is past the limit of "
                    + (mostBytes >> 30)
                    + " GB.")
            .in(file);
      }
    } catch (ZipException | IllegalArgumentException e) {
      throw new Problem(
              Problem.Code.UNREADABLE_FILE,
              "It is damaged, or is not a zip file that Tragus made.",
              e)
          .in(file);
    } catch (IOException e) {
      throw Problem.cannot("read " + file, e);
    }
  }

  /** Whether every byte is as it was written. */
  public boolean sealIsWhole() {
    try (InputStream in = Files.newInputStream(file)) {
      var hashed = new DigestOutputStream(OutputStream.nullOutputStream(), Sha256.digest());
      copy(in, Files.size(file) - SealedZip.SEAL, hashed);
      return HexFormat.of()
          .formatHex(hashed.getMessageDigest().digest())
          .equals(new String(in.readAllBytes(), US_ASCII));
    } catch (IOException e) {
      throw Problem.cannot("read " + file, e);
    }
  }

  public List<String> names() {
    return zip.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName).toList();
  }

  /** No more than the entry claims to hold. */
  public void copy(String name, OutputStream out) throws IOException {
    ZipEntry entry = zip.getEntry(name);
    if (entry == null) {
      throw new Problem(Problem.Code.UNREADABLE_FILE, name + " is missing from " + file + ".");
    }
    try (InputStream in = zip.getInputStream(entry)) {
      copy(in, entry.getSize(), out);
    } catch (ZipException | EOFException e) {
      throw new Problem(Problem.Code.UNREADABLE_FILE, name + " in " + file + " is damaged.", e);
    }
  }

  public String sha256(String name) {
    var hashed = new DigestOutputStream(OutputStream.nullOutputStream(), Sha256.digest());
    read(name, hashed);
    return HexFormat.of().formatHex(hashed.getMessageDigest().digest());
  }

  public String text(String name) {
    ZipEntry entry = zip.getEntry(name);
    if (entry != null && entry.getSize() > MOST_TEXT) {
      throw new Problem(
          Problem.Code.LIMIT_EXCEEDED,
          name + " in " + file + " is past the limit of 256 MB for a record.");
    }
    var bytes = new ByteArrayOutputStream();
    read(name, bytes);
    return bytes.toString(UTF_8);
  }

  private void read(String name, OutputStream out) {
    try {
      copy(name, out);
    } catch (IOException e) {
      throw Problem.cannot("read " + name + " in " + file, e);
    }
  }

  private static void copy(InputStream in, long count, OutputStream out) throws IOException {
    byte[] chunk = new byte[1 << 16];
    for (long left = count; left > 0; left -= chunk.length) {
      int length = (int) Math.min(left, chunk.length);
      if (in.readNBytes(chunk, 0, length) < length) {
        throw new EOFException();
      }
      out.write(chunk, 0, length);
    }
  }

  @Override
  public void close() {
    try {
      zip.close();
    } catch (IOException e) {
      throw Problem.cannot("close " + file, e);
    }
  }
}
