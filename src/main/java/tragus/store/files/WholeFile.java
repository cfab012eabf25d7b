package tragus.store.files;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.util.HexFormat;
import java.util.UUID;
import java.util.function.Function;
import tragus.core.Problem;
import tragus.core.Sha256;

/** Writes a file aside, syncs it and renames it, so that it is there whole or not at all. */
public final class WholeFile {
  public static final String UNFINISHED = ".unfinished";

  private WholeFile() {}

  /** What goes into a file. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Returns the file's SHA-256. */
  public static String write(Path file, Content content) {

    if (Files.isDirectory(file)) {
      throw new Problem("Cannot write " + file + ": it is a folder. Name a file.");
    }
    return write(file.toAbsolutePath().resolveSibling(""), content, _ -> file.toAbsolutePath());
  }

  /** Puts a whole file in its place on the same disk. */
  public static void move(Path whole, Path file) {
    try {
      Files.move(whole, file, ATOMIC_MOVE);
      syncFolder(file.toAbsolutePath().resolveSibling(""));
    } catch (IOException e) {
      throw Problem.cannot("write " + file, e);
    }
  }

  /** For a file whose place depends on its SHA-256. */
  public static String write(Path folder, Content content, Function<String, Path> place) {
    Path aside = folder.resolve("." + UUID.randomUUID() + UNFINISHED);
    try {
      Files.createDirectories(folder);
      try {
        String sha256 = synced(aside, content);
        Path file = place.apply(sha256);
        Path parent = Files.createDirectories(file.resolveSibling(""));
        Files.move(aside, file, ATOMIC_MOVE);
        syncFolder(parent);
        return sha256;
      } finally {
        Files.deleteIfExists(aside);
      }
    } catch (IOException e) {
      throw Problem.cannot("write in " + folder, e);
    }
  }

  private static String synced(Path file, Content content) throws IOException {
    try (FileChannel channel = FileChannel.open(file, CREATE_NEW, WRITE)) {
      var hashed = new DigestOutputStream(Channels.newOutputStream(channel), Sha256.digest());
      var out =
          new BufferedOutputStream(hashed, 1 << 16) {
            @Override
            public void close() throws IOException {
              flush(); // The content may close its stream, and the channel has yet to be synced.
            }
          };
      content.writeTo(out);
      out.flush();
      channel.force(true);
      return HexFormat.of().formatHex(hashed.getMessageDigest().digest());
    }
  }

  /**
   * A rename survives a power cut only once its folder is synced, which Windows has no call for.
   */
  private static void syncFolder(Path folder) throws IOException {
    if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      try (FileChannel channel = FileChannel.open(folder)) {
        channel.force(true);
      }
    }
  }
}
