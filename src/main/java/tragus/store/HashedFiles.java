package tragus.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import tragus.core.Problem;
import tragus.core.Sha256;

/** Files named by their SHA-256, never changed, and checked whenever they are used. */
public final class HashedFiles {
  private final Path folder;
  private final UnaryOperator<String> nameOf;

  private HashedFiles(Path folder, UnaryOperator<String> nameOf) {
    this.folder = folder;
    this.nameOf = nameOf;
  }

  public static HashedFiles evidence(Path root) {
    return new HashedFiles(
        root.resolve("evidence"), sha256 -> sha256.substring(0, 2) + "/" + sha256);
  }

  public static HashedFiles models(Path root) {
    return new HashedFiles(root.resolve("models"), sha256 -> sha256 + ".zip");
  }

  /** Returns the SHA-256. */
  public String keep(WholeFile.Content content) {
    return WholeFile.write(folder, content, this::path);
  }

  /** Copies in a file that was hashed before it was read, and must not have changed since. */
  public void keep(Path file, String sha256) {
    WholeFile.write(
        folder,
        out -> Files.copy(file, out),
        copied -> {
          if (!copied.equals(sha256)) {
            throw new Problem("The file changed while it was being read. Try again.").in(file);
          }
          return path(copied);
        });
  }

  /** Where the file would be, unchecked. */
  public Path path(String sha256) {
    if (!sha256.matches("[0-9a-f]{64}")) {
      throw new Problem("A record is damaged: \"" + sha256 + "\" is not a SHA-256.");
    }
    return folder.resolve(nameOf.apply(sha256));
  }

  /** The file, once its bytes are seen to be those that were stored. */
  public Path checked(String sha256) {
    Path file = path(sha256);
    try {
      if (!Sha256.of(file).equals(sha256)) {
        throw new Problem(
            file + " has been changed since it was stored. Restore it from a backup.");
      }
      return file;
    } catch (IOException e) {
      throw Problem.cannot("read the stored file " + file, e);
    }
  }

  /** Deletes all but these, with whatever an interrupted write left. */
  public void retain(Set<String> needed) {
    Set<Path> kept = needed.stream().map(this::path).collect(Collectors.toSet());
    Folders.filesIn(folder).stream().filter(file -> !kept.contains(file)).forEach(Folders::delete);
  }
}
