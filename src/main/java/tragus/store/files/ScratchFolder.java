package tragus.store.files;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import tragus.core.Problem;

/**
 * A private folder that goes, with all in it, when closed. Its owner holds a lock on it, which the
 * system frees if the owner is killed, so that whoever comes next can tell it is abandoned.
 */
public final class ScratchFolder implements AutoCloseable {
  private static final String PREFIX = ".tragus-scratch-";
  private static final String LOCK = "lock";

  /** Names another folder in which the owner keeps a scratch folder too. */
  private static final String ELSEWHERE = "elsewhere";

  /** Closing any channel to a file drops this process's lock on it, so its own are never opened. */
  private static final Set<Path> OWN = new HashSet<>();

  private final Path path;
  private final FileChannel lock;

  private ScratchFolder(Path path) throws IOException {
    this.path = path;
    lock = FileChannel.open(path.resolve(LOCK + ".new"), CREATE, WRITE);
    try {
      lock.lock();
    } catch (IOException _) {
      // Some network disks have no locks. Then nobody can take this folder for abandoned either.
    }
    Files.move(path.resolve(LOCK + ".new"), path.resolve(LOCK));
  }

  /** In the system's temporary folder. */
  public static ScratchFolder create() {
    return in(Path.of(System.getProperty("java.io.tmpdir")));
  }

  public static synchronized ScratchFolder in(Path parent) {
    sweep(parent);
    try {
      var made =
          new ScratchFolder(Files.createTempDirectory(Files.createDirectories(parent), PREFIX));
      OWN.add(made.path.getFileName());
      return made;
    } catch (IOException e) {
      throw Problem.cannot("write in " + parent, e);
    }
  }

  public Path path() {
    return path;
  }

  /** One in another folder, which is cleared along with this one if both are abandoned. */
  public ScratchFolder alsoIn(Path parent) {
    try {
      Files.writeString(path.resolve(ELSEWHERE), parent.toAbsolutePath().toString());
    } catch (IOException e) {
      throw Problem.cannot("write in " + path, e);
    }
    return in(parent);
  }

  /** Deletes the scratch folders that killed processes left in a folder. */
  public static synchronized void sweep(Path parent) {
    String[] names = parent.toFile().list((_, name) -> name.startsWith(PREFIX));
    for (String name : names == null ? new String[0] : names) {
      Path folder = parent.resolve(name);
      try {
        if (!OWN.contains(folder.getFileName()) && isAbandoned(folder)) {
          Path pointer = folder.resolve(ELSEWHERE);
          Path elsewhere = Files.exists(pointer) ? Path.of(Files.readString(pointer)) : null;
          delete(folder);
          if (elsewhere != null) {
            sweep(elsewhere);
          }
        }
      } catch (IOException | Problem _) {
        // It is another user's, is still being made, or lies on a disk that takes no changes.
      }
    }
  }

  private static boolean isAbandoned(Path folder) throws IOException {
    try (FileChannel file = FileChannel.open(folder.resolve(LOCK), WRITE)) {
      return file.tryLock() != null;
    }
  }

  /** The lock goes last, so that a folder left half deleted is still seen to be abandoned. */
  private static void delete(Path folder) {
    Folders.filesIn(folder).stream()
        .filter(file -> !file.equals(folder.resolve(LOCK)))
        .forEach(Folders::delete);
    Folders.delete(folder);
  }

  @Override
  public void close() {
    try {
      lock.close();
    } catch (IOException e) {
      throw Problem.cannot("delete " + path, e);
    }
    delete(path);
    synchronized (ScratchFolder.class) {
      OWN.remove(path.getFileName());
    }
  }
}
