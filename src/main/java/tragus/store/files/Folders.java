package tragus.store.files;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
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
    List<Path> found = new ArrayList<>();
    try {
      Files.walkFileTree(
          path,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
              return visitFile(folder, attributes);
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              found.add(file);
              return FileVisitResult.CONTINUE;
            }

            // Another task may rename or delete a file between its being listed and looked at.
            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
              return e instanceof NoSuchFileException
                  ? FileVisitResult.CONTINUE
                  : super.visitFileFailed(file, e);
            }
          });
      return found;
    } catch (IOException e) {
      throw Problem.cannot("list " + path, e);
    }
  }
}
