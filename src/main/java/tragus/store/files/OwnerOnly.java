package tragus.store.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Set;
import tragus.core.Problem;

/** Keeps other accounts out of files. On Windows a file has the rights of the folder above it. */
public final class OwnerOnly {
  private static final Set<PosixFilePermission> OTHERS =
      PosixFilePermissions.fromString("---rwxrwx");

  private OwnerOnly() {}

  /** Takes away the rights of group and others, and leaves the owner's as they are. */
  public static void restrict(Path path) throws IOException {
    if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Set<PosixFilePermission> rights = new HashSet<>(Files.getPosixFilePermissions(path));
      if (rights.removeAll(OTHERS)) {
        Files.setPosixFilePermissions(path, rights);
      }
    }
  }

  public static boolean isOpenToOthers(Path path) {
    try {
      return Files.getPosixFilePermissions(path).stream().anyMatch(OTHERS::contains);
    } catch (IOException | UnsupportedOperationException _) {
      return false;
    }
  }

  /** Writes a secret whole, so that it is at no moment open to others. */
  public static void write(Path file, byte[] secret) {
    try (var scratch = ScratchFolder.in(file.toAbsolutePath().resolveSibling(""))) {
      Path aside = scratch.path().resolve("secret");
      WholeFile.write(aside, out -> out.write(secret));
      restrict(aside);
      WholeFile.move(aside, file);
    } catch (IOException e) {
      throw Problem.cannot("write " + file, e);
    }
  }
}
