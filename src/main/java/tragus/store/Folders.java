package tragus.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import tragus.core.Problem;

/** Listing and deleting below a folder that may not exist. */
public final class Folders {
  private Folders() {}

  /** Every file at any depth, in order. */
  public static List<Path> filesIn(Path folder) {
    return below(folder).stream().filter(Files::isRegularFile).sorted().toList();
  }

  /** Deletes a file, or a folder with all in it. */
  public static void delete(Path path) {
    for (Path each : below(path).stream().sorted(Comparator.reverseOrder()).toList()) {
      try {
        Files.deleteIfExists(each);
      } catch (IOException e) {
        throw Problem.cannot("delete " + each, e);
      }
    }
  }

  private static List<Path> below(Path path) {
    if (!Files.exists(path)) {
      return List.of();
    }
    try (Stream<Path> paths = Files.walk(path)) {
      return paths.toList();
    } catch (IOException e) {
      throw Problem.cannot("list " + path, e);
    }
  }
}
