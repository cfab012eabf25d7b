package tragus.store.local;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import tragus.core.Problem;
import tragus.core.Sha256;
import tragus.store.FileStore;
import tragus.store.files.Folders;
import tragus.store.files.WholeFile;

/**
 * Files in a folder. One is stored before the row that names it commits, and is marked as incoming
 * until then, so that what a crash leaves can be found without looking at every file.
 */
public final class HashedFiles implements FileStore {
  private static final String SHA256 = "[0-9a-f]{64}";

  private final Path folder;
  private final Path incoming;
  private final UnaryOperator<String> nameOf;
  private final Executor afterCommit;

  private HashedFiles(Path folder, UnaryOperator<String> nameOf, Executor afterCommit) {
    this.folder = folder;
    this.nameOf = nameOf;
    this.afterCommit = afterCommit;
    incoming = folder.resolve("incoming");
  }

  /** Of a workspace that is being restored, whose database comes last. */
  public static HashedFiles evidence(Path root) {
    return evidence(root, Runnable::run);
  }

  /** Of a workspace that is being restored. */
  public static HashedFiles models(Path root) {
    return models(root, Runnable::run);
  }

  public static HashedFiles evidence(Path root, Executor afterCommit) {
    return new HashedFiles(
        root.resolve("evidence"), sha256 -> sha256.substring(0, 2) + "/" + sha256, afterCommit);
  }

  public static HashedFiles models(Path root, Executor afterCommit) {
    return new HashedFiles(root.resolve("models"), sha256 -> sha256 + ".zip", afterCommit);
  }

  @Override
  public String keep(WholeFile.Content content) {
    String sha256 = WholeFile.write(incoming, content, this::marked);
    claim(sha256);
    return sha256;
  }

  @Override
  public void keep(Path file, String sha256) {
    if (file.equals(path(sha256)) && has(sha256)) {
      return;
    }
    WholeFile.write(
        incoming,
        out -> Files.copy(file, out),
        copied -> {
          if (!copied.equals(sha256)) {
            throw new Problem(
                    Problem.Code.BUSY, "The file changed while it was being read. Try again.")
                .in(file);
          }
          return marked(copied);
        });
    claim(sha256);
  }

  private Path marked(String sha256) {
    try {
      Files.write(incoming.resolve(sha256), new byte[0]);
    } catch (IOException e) {
      throw Problem.cannot("write in " + folder, e);
    }
    return path(sha256);
  }

  @Override
  public void claim(String sha256) {
    afterCommit.execute(() -> incoming.resolve(sha256).toFile().delete());
  }

  @Override
  public boolean has(String sha256) {
    return Files.exists(path(sha256));
  }

  @Override
  public void delete(String sha256) {
    Folders.delete(path(sha256));
  }

  @Override
  public boolean hasIncoming() {
    return !incoming().isEmpty();
  }

  @Override
  public void sweep(Predicate<String> named) {
    for (String name : incoming()) {
      if (name.matches(SHA256) && !named.test(name)) {
        Folders.delete(path(name));
      }
      Folders.delete(incoming.resolve(name));
    }
  }

  private List<String> incoming() {
    String[] names = incoming.toFile().list();
    return names == null
        ? List.of()
        : Arrays.stream(names)
            .filter(name -> name.matches(SHA256) || name.endsWith(WholeFile.UNFINISHED))
            .toList();
  }

  /** Where the file would be, unchecked. */
  public Path path(String sha256) {
    if (!sha256.matches(SHA256)) {
      throw new Problem(
          Problem.Code.DAMAGED_RECORD, "A record is damaged: \"" + sha256 + "\" is not a SHA-256.");
    }
    return folder.resolve(nameOf.apply(sha256));
  }

  @Override
  public Path checked(String sha256) {
    Path file = path(sha256);
    try {
      if (!Sha256.of(file).equals(sha256)) {
        throw new Problem(
            Problem.Code.DAMAGED_RECORD,
            file + " has been changed since it was stored. Restore it from a backup.");
      }
      return file;
    } catch (IOException e) {
      throw Problem.cannot("read the stored file " + file, e);
    }
  }

  @Override
  public void retain(Set<String> needed) {
    Set<Path> kept = needed.stream().map(this::path).collect(Collectors.toSet());
    stored().stream().filter(file -> !kept.contains(file)).forEach(Folders::delete);
    incoming().forEach(name -> Folders.delete(incoming.resolve(name)));
  }

  /** A workspace may be made in a folder that has an "evidence" or "models" of the user's own. */
  public List<Path> stored() {
    return Folders.filesIn(folder).stream().filter(this::isStored).toList();
  }

  private boolean isStored(Path file) {
    String sha256 = String.valueOf(file.getFileName()).replace(".zip", "");
    return sha256.matches(SHA256) && file.equals(path(sha256));
  }
}
