package tragus.store.files;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import tragus.core.Problem;
import tragus.core.Progress;

/**
 * Lets one long task at a time change galleries and their files. A task of this process waits its
 * turn; another process may be refused, but never for a chore that nobody asked for. The system
 * frees the lock when its holder dies.
 */
public final class WriterLock {
  /** How long to wait for another process. */
  public enum Patience {
    BRIEF,
    UNTIL_CANCELLED
  }

  private static final Duration PAUSE = Duration.ofMillis(100);
  private static final int TRIES = 20;

  /** The bytes of the file that are locked: one by every writer, and the other first by a chore. */
  private static final int WRITER = 0;

  private static final int CHORE = 1;

  /** Closing any channel to a file drops all of a process's locks on it, so threads queue first. */
  private static final Map<Path, ReentrantLock> QUEUES = new ConcurrentHashMap<>();

  private WriterLock() {}

  /** Runs a chore, unless a task holds the lock. The chores of several processes take turns. */
  public static void ifFree(Path folder, Runnable work) {
    ReentrantLock queue = QUEUES.computeIfAbsent(folder, _ -> new ReentrantLock());
    if (queue.isHeldByCurrentThread() || !queue.tryLock()) {
      return;
    }
    try (FileChannel file = open(folder)) {
      file.lock(CHORE, 1, false);
      if (file.tryLock(WRITER, 1, false) != null) {
        work.run();
      }
    } catch (IOException e) {
      throw Problem.cannot("change the workspace " + folder, e);
    } finally {
      queue.unlock();
    }
  }

  public static <T> T holding(Path folder, Patience patience, Progress progress, Supplier<T> work) {
    ReentrantLock queue = QUEUES.computeIfAbsent(folder, _ -> new ReentrantLock());
    if (queue.isHeldByCurrentThread()) {
      return work.get();
    }
    while (!queue.tryLock()) {
      progress.report("Waiting for another task", 0, 1);
      LockSupport.parkNanos(PAUSE.toNanos());
    }
    try (FileChannel file = open(folder)) {
      int tries = 0;
      while (file.tryLock(WRITER, 1, false) == null) {
        if (patience == Patience.UNTIL_CANCELLED || isHeldByAChore(file)) {
          progress.report("Waiting for another task", 0, 1);
        } else if (tries++ == TRIES) {
          throw new Problem(
              Problem.Code.BUSY,
              "Another Tragus is changing the workspace "
                  + folder
                  + ". Wait for it to finish, then try again.");
        }
        LockSupport.parkNanos(PAUSE.toNanos());
      }
      return work.get();
    } catch (IOException e) {
      throw Problem.cannot("change the workspace " + folder, e);
    } finally {
      queue.unlock();
    }
  }

  private static boolean isHeldByAChore(FileChannel file) throws IOException {
    try (FileLock free = file.tryLock(CHORE, 1, false)) {
      return free == null;
    }
  }

  private static FileChannel open(Path folder) throws IOException {
    return FileChannel.open(folder.resolve("writer.lock"), CREATE, WRITE);
  }
}
