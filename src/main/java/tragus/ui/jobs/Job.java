package tragus.ui.jobs;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import tragus.core.Cancelled;
import tragus.core.Problem;
import tragus.core.Progress;

/**
 * A view model's slot for one kind of background work: whether it is busy, and what went wrong.
 * Results arrive on the window's thread.
 */
public final class Job {
  private record Write(Runnable work, Runnable done, Consumer<Throwable> failed) {}

  private final Tasks tasks;
  private final Queue<Write> writes = new ConcurrentLinkedQueue<>();
  private final ObjectProperty<@Nullable Task> task = new SimpleObjectProperty<>();
  private final BooleanProperty busy = new SimpleBooleanProperty();
  private final StringProperty problem = new SimpleStringProperty("");
  private int unfinished;
  private boolean reading;
  private @Nullable Runnable nextRead;
  private Runnable shutOut = () -> {};
  private long epoch;

  Job(Tasks tasks) {
    this.tasks = tasks;
  }

  /** Long work, listed on the Tasks screen, that the user can cancel. */
  public <T> void run(String title, Function<Progress, T> work, Consumer<T> done) {
    problem.set("");
    Task started = tasks.list(title);
    task.set(started);
    count(1);
    tasks.submit(
        () -> work.apply(started),
        result -> {
          end(started, Task.State.DONE, "Finished");
          done.accept(result);
        },
        failure -> {
          boolean cancelled = failure instanceof Cancelled;
          String words = Problem.explained(failure);
          problem.set(cancelled ? "" : words);
          end(started, cancelled ? Task.State.CANCELLED : Task.State.FAILED, words);
        });
  }

  /** A short read. Only the newest counts: an older one is skipped, or its result dropped. */
  public <T> void load(Supplier<T> work, Consumer<T> done) {
    forget();
    follow(work, done);
  }

  /** Like {@link #load}, but a read that has begun still shows, so that pictures follow a drag. */
  public <T> void follow(Supplier<T> work, Consumer<T> done) {
    if (reading) {
      nextRead = () -> follow(work, done);
      return;
    }
    long begun = epoch;
    reading = true;
    count(1);
    tasks.submit(
        work,
        result ->
            afterRead(
                begun,
                () -> {
                  problem.set("");
                  done.accept(result);
                }),
        failure -> afterRead(begun, () -> readFailed(failure)));
  }

  private void readFailed(Throwable failure) {
    problem.set(Problem.explained(failure));
    Problem.Code code = Problem.codeOf(failure);
    if (code == Problem.Code.NOT_FOUND || code == Problem.Code.FORBIDDEN) {
      shutOut.run();
    }
  }

  /** A short write. Writes happen in the order they were asked for, and none is skipped. */
  public void write(Runnable work, Runnable done) {
    write(work, done, _ -> {});
  }

  /** The same, where {@code failed} runs once the problem has been set. */
  public void write(Runnable work, Runnable done, Consumer<Throwable> failed) {
    problem.set("");
    count(1);
    writes.add(new Write(work, done, failed));
    tasks.submit(
        this::writeOldest,
        then -> {
          count(-1);
          then.run();
        },
        failure -> {
          count(-1);
          problem.set(Problem.explained(failure));
        });
  }

  /** Threads take the writes in any order, so each write hands back its own sequel. */
  private synchronized Runnable writeOldest() {
    Write write = writes.remove();
    try {
      write.work.run();
      return write.done;
    } catch (RuntimeException failure) {
      return () -> {
        problem.set(Problem.explained(failure));
        write.failed.accept(failure);
      };
    }
  }

  /** Runs when a read finds that its record is gone, or closed to this user. */
  public void whenShutOut(Runnable action) {
    shutOut = action;
  }

  /** Drops the reads that are under way, and the last problem. */
  public void forget() {
    epoch++;
    nextRead = null;
    problem.set("");
  }

  public void cancel() {
    Task current = task.get();
    if (current != null) {
      current.cancel();
    }
  }

  public ReadOnlyBooleanProperty busy() {
    return busy;
  }

  /** What went wrong last, or empty. A view model may set it to refuse bad input. */
  public StringProperty problem() {
    return problem;
  }

  /** The long task that is under way. */
  public ReadOnlyObjectProperty<@Nullable Task> task() {
    return task;
  }

  private void afterRead(long begun, Runnable outcome) {
    try {
      if (begun == epoch) {
        outcome.run();
      }
    } finally {
      reading = false;
      Runnable next = nextRead;
      nextRead = null;
      if (next != null) {
        next.run();
      }
      count(-1);
    }
  }

  private void end(Task ended, Task.State outcome, String words) {
    if (ended.equals(task.get())) {
      task.set(null);
    }
    count(-1);
    ended.end(outcome, words);
  }

  private void count(int change) {
    unfinished += change;
    busy.set(unfinished > 0);
  }
}
