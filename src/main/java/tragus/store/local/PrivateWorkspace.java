package tragus.store.local;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tragus.store.files.OwnerOnly;

/** Makes a local workspace, new or old, readable by its owner alone. */
public final class PrivateWorkspace {
  private static final List<String> FOLDERS = List.of("evidence", "models", "templates", "drafts");
  private static final List<String> FILES =
      List.of(LocalStore.DATABASE, LocalStore.DATABASE + "-wal", LocalStore.DATABASE + "-shm");
  private static final List<String> HARMLESS = List.of("fonts", "writer.lock", "erasure.pending");

  private PrivateWorkspace() {}

  /** Creates the folder if need be. */
  public static void restrict(Path folder) {
    try {
      Files.createDirectories(folder);
      if (OwnerOnly.isOpenToOthers(folder)) {
        if (holdsOnlyAWorkspace(folder)) {
          OwnerOnly.restrict(folder);
        } else {
          // The folder is also something else, such as a home or /tmp, and not ours to close.
          for (String name : FOLDERS) {
            OwnerOnly.restrict(Files.createDirectories(folder.resolve(name)));
          }
        }
      }
      // SQLite gives the files that it adds the rights of the database.
      for (String name : FILES) {
        if (OwnerOnly.isOpenToOthers(folder.resolve(name))) {
          OwnerOnly.restrict(folder.resolve(name));
        }
      }
    } catch (IOException _) {
      // A read-only disk or another's workspace must still open. Verification tells of it.
    }
  }

  public static boolean isOpenToOthers(Path folder) {
    return OwnerOnly.isOpenToOthers(folder)
        && Stream.concat(FOLDERS.stream(), FILES.stream())
            .map(folder::resolve)
            .anyMatch(OwnerOnly::isOpenToOthers);
  }

  private static boolean holdsOnlyAWorkspace(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .map(entry -> entry.getFileName().toString())
          .allMatch(
              name ->
                  FOLDERS.contains(name)
                      || FILES.contains(name)
                      || HARMLESS.contains(name)
                      || name.startsWith(".tragus-"));
    }
  }
}
