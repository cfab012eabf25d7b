package tragus.store.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import tragus.core.Problem;
import tragus.core.Sha256;
import tragus.store.files.Folders;
import tragus.store.files.WholeFile;

/**
 * A derived file named {@code key.check.extension}. The check covers its bytes and its place, so
 * one that was damaged, or put in another's stead, is never used.
 *
 * @param root the gallery's folder of derived files
 */
record CachedFile(Path root, Path folder, String key, String extension) {
  /** Whether an existing file fails the check that its name states. */
  static boolean isChanged(Path root, Path file) {
    String[] parts = String.valueOf(file.getFileName()).split("\\.", -1);
    if (parts.length != 3 || parts[0].isEmpty()) {
      return false; // Unfinished or a stranger: never found, so never used.
    }
    return new CachedFile(root, file.resolveSibling(""), parts[0], parts[2])
        .placeFor(file)
        .filter(place -> !place.equals(file))
        .isPresent();
  }

  Optional<Path> find() {
    return versions().filter(file -> placeFor(file).filter(file::equals).isPresent()).findFirst();
  }

  Path write(WholeFile.Content content) {
    Path file = place(WholeFile.write(folder, content, this::place));
    versions().filter(other -> !other.equals(file)).forEach(Folders::delete);
    return file;
  }

  private Stream<Path> versions() {
    String[] names = folder.toFile().list((_, name) -> name.startsWith(key + "."));
    return names == null ? Stream.of() : Stream.of(names).map(folder::resolve);
  }

  /** Empty if the file has gone meanwhile, as a derived file may. */
  private Optional<Path> placeFor(Path file) {
    try {
      return Optional.of(place(Sha256.of(file)));
    } catch (NoSuchFileException _) {
      return Optional.empty();
    } catch (IOException e) {
      throw Problem.cannot("read " + file, e);
    }
  }

  private Path place(String sha256) {
    String what = root.getFileName() + " " + folder.getFileName() + " " + key + " " + sha256;
    return folder.resolve(
        key + "." + Sha256.of(what.getBytes(UTF_8)).substring(0, 32) + "." + extension);
  }
}
