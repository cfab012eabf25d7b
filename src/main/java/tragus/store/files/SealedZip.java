package tragus.store.files;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.util.HexFormat;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import tragus.core.Sha256;
import tragus.crypto.OpenPgp;
import tragus.crypto.Passphrase;

/**
 * Writes bundles and backups. The zip's comment, its last 64 bytes, is the SHA-256 of all before
 * it, so that a change shows even where no entry's hash would reach. Nothing is compressed, so a
 * reader can refuse any archive that claims more than its own size.
 */
public final class SealedZip {
  static final int SEAL = 64;

  private final ZipOutputStream zip;
  private final SortedMap<String, String> hashes = new TreeMap<>();

  /** Adds an archive's entries. */
  @FunctionalInterface
  public interface Filling {
    void fill(SealedZip zip) throws IOException;
  }

  private SealedZip(OutputStream out) {
    zip = new ZipOutputStream(out);
    zip.setLevel(Deflater.NO_COMPRESSION);
    zip.setComment("0".repeat(SEAL));
  }

  /** Returns the whole file's SHA-256. With a passphrase, no plain byte reaches the disk. */
  public static String write(Path file, @Nullable Passphrase passphrase, Filling filling) {
    return WholeFile.write(
        file,
        out -> {
          try (OutputStream plain =
              passphrase == null ? out : OpenPgp.encrypting(out, passphrase)) {
            write(plain, filling);
          }
        });
  }

  private static void write(OutputStream out, Filling filling) throws IOException {
    var body = new DigestOutputStream(out, Sha256.digest());
    var route = new Route(body);
    var sealed = new SealedZip(route);
    filling.fill(sealed);
    // The closing directory is held back, to put the seal where its placeholder stands.
    var directory = new ByteArrayOutputStream();
    route.to(directory);
    sealed.zip.close();
    body.write(directory.toByteArray(), 0, directory.size() - SEAL);
    out.write(HexFormat.of().formatHex(body.getMessageDigest().digest()).getBytes(US_ASCII));
  }

  /**
   * The name must be the program's own, never a user's text. A name already added is passed over.
   */
  public void add(String name, WholeFile.Content content) throws IOException {
    if (!hashes.containsKey(name)) {
      zip.putNextEntry(new ZipEntry(name));
      var hashed = new DigestOutputStream(zip, Sha256.digest());
      content.writeTo(hashed);
      zip.closeEntry();
      hashes.put(name, HexFormat.of().formatHex(hashed.getMessageDigest().digest()));
    }
  }

  /** The SHA-256 of each entry so far, by name. */
  public SortedMap<String, String> hashes() {
    return new TreeMap<>(hashes);
  }

  private static final class Route extends FilterOutputStream {
    Route(OutputStream first) {
      super(first);
    }

    void to(OutputStream next) {
      out = next;
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
      out.write(bytes, from, length);
    }
  }
}
