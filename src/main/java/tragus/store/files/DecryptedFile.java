package tragus.store.files;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.crypto.OpenPgp;
import tragus.crypto.Passphrase;
import tragus.crypto.Pem;

/**
 * A file that may be encrypted, where it can be read.
 *
 * @param named as the user knows it
 * @param plain the same file, or a private copy that goes when the reading ends
 */
public record DecryptedFile(Path named, Path plain) {
  /** What another program may have gained by compressing before it encrypted. */
  private static final int MOST_GROWTH = 20;

  private static final long SLACK = 256L << 20;

  /** Whether it begins as an OpenPGP message does: with a session key's packet, or as text. */
  public static boolean isEncrypted(Path file) {
    String start = start(file);
    return start.matches("(?s)[\\x84\\x85\\x8c\\xc1\\xc3].*")
        || (start.startsWith("-----") && Pem.holds("PGP MESSAGE", start));
  }

  /**
   * A file's first bytes, one character each; none if it cannot be read, which its reader will
   * tell.
   */
  public static String start(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(1024), StandardCharsets.ISO_8859_1);
    } catch (IOException _) {
      return "";
    }
  }

  /**
   * Reads a file, which is decrypted first if need be.
   *
   * @param passphrase asked only for a file that is encrypted
   * @param scratch where the private copy may lie meanwhile
   */
  public static <T> T read(
      Path file,
      Supplier<Passphrase> passphrase,
      Supplier<ScratchFolder> scratch,
      Progress progress,
      Function<DecryptedFile, T> reader) {
    if (!isEncrypted(file)) {
      return reader.apply(new DecryptedFile(file, file));
    }
    Passphrase secret = passphrase.get();
    try (ScratchFolder folder = scratch.get()) {
      var opened = new DecryptedFile(file, folder.path().resolve("decrypted"));
      opened.decrypt(secret, progress);
      try {
        return reader.apply(opened);
      } catch (Problem problem) {
        throw new Problem(opened.renamedIn(problem.getMessage()), problem);
      }
    }
  }

  /** A message about the private copy, as one about the user's file. */
  public String renamedIn(String message) {
    return message.replace(plain.toString(), named.toString());
  }

  private void decrypt(Passphrase passphrase, Progress progress) {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(named), 1 << 16);
        OutputStream out = Files.newOutputStream(plain)) {
      long size = Files.size(named);
      var written = new AtomicLong();
      OpenPgp.decrypt(
          in,
          passphrase,
          (bytes, length) -> {
            if (written.addAndGet(length) > MOST_GROWTH * size + SLACK) {
              throw new Problem(
                  Problem.Code.LIMIT_EXCEEDED, "It unpacks to far more data than it holds.");
            }
            progress.report("Decrypting", Math.min(written.get(), size) >> 20, size >> 20);
            try {
              out.write(bytes, 0, length);
            } catch (IOException e) {
              throw Problem.cannot("write in " + plain.getParent(), e);
            }
          });
    } catch (IOException e) {
      throw Problem.cannot("decrypt " + named, e);
    } catch (Problem problem) {
      throw problem.in(named);
    }
  }
}
