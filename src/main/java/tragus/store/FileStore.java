package tragus.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Predicate;
import tragus.core.Problem;
import tragus.store.files.WholeFile;

/**
 * Files named by their SHA-256, never changed, and checked whenever they are used. Store one inside
 * the transaction of the record that names it, or else under the writer lock.
 */
public interface FileStore {
  /** Returns the SHA-256. */
  String keep(WholeFile.Content content);

  /** Copies in a file that was hashed before it was read, and must not have changed since. */
  void keep(Path file, String sha256);

  /** Says that the current transaction names this file. */
  void claim(String sha256);

  boolean has(String sha256);

  /** The file on this machine, once its bytes are seen to be those that were stored. */
  Path checked(String sha256);

  /** Fails unless the file is as it was stored. It needs no right to read the file. */
  default void check(String sha256) {
    checked(sha256);
  }

  /** The same file's content. */
  default byte[] bytes(String sha256) {
    try {
      return Files.readAllBytes(checked(sha256));
    } catch (IOException e) {
      throw Problem.cannot("read the stored file " + sha256, e);
    }
  }

  void delete(String sha256);

  /** Deletes all but these. */
  void retain(Set<String> needed);

  /** Whether files were stored for records that may never have come. */
  boolean hasIncoming();

  /** Deletes those of them that no record names. Nobody else may be storing meanwhile. */
  void sweep(Predicate<String> named);
}
