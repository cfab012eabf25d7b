package tragus.ui.jobs;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.Observable;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import tragus.core.Cancelled;
import tragus.core.Progress;

/** Runs work away from the window's thread, and keeps the list of long tasks. */
public final class Tasks {
  private final Executor background;
  private final Executor ui;
  private final ObservableList<Task> all =
      FXCollections.observableArrayList(task -> new Observable[] {task.state()});
  private final ObservableList<Task> running = all.filtered(task -> !task.state().get().ended());

  private volatile boolean cancelled;

  /** With {@code Runnable::run} for both, a view model can be tested without a window. */
  public Tasks(Executor background, Executor ui) {
    this.background = background;
    this.ui = ui;
  }

  public Job job() {
    return new Job(this);
  }

  /** Every task since the window opened, newest first. */
  public ObservableList<Task> all() {
    return all;
  }

  public ObservableList<Task> running() {
    return running;
  }

  /** For long work that nobody asked for: it is not listed, and ends with {@link #cancelAll}. */
  public Progress unlisted() {
    return (_, _, _) -> {
      if (cancelled) {
        throw new Cancelled();
      }
    };
  }

  /** For when the window leaves its workspace. */
  public void cancelAll() {
    cancelled = true;
    running.stream().toList().forEach(Task::cancel);
  }

  public void clearEnded() {
    all.removeIf(task -> task.state().get().ended());
  }

  Task list(String title) {
    var task = new Task(title, ui);
    all.addFirst(task);
    return task;
  }

  /** Does the work in the background, then one of the other two on the window's thread. */
  public <T> void submit(Supplier<T> work, Consumer<T> done, Consumer<Throwable> failed) {
    background.execute(
        () -> {
          T result;
          try {
            result = work.get();
          } catch (RuntimeException | OutOfMemoryError | LinkageError e) {
            ui.execute(() -> failed.accept(e));
            return;
          }
          ui.execute(() -> done.accept(result));
        });
  }
}
