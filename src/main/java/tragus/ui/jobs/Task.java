package tragus.ui.jobs;

import java.time.LocalTime;
import java.time.ZoneId;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import tragus.core.Cancelled;
import tragus.core.Progress;
import tragus.core.TimeLeft;
import tragus.ui.words.DisplayText;

/** One piece of long work as the user sees it. It reports from any thread. */
public final class Task implements Progress {
  /** Where a task stands. */
  public enum State {
    RUNNING,
    CANCELLING,
    DONE,
    CANCELLED,
    FAILED;

    public boolean ended() {
      return this != RUNNING && this != CANCELLING;
    }
  }

  private static final int WORTH_SAYING_SECONDS = 2;

  private record Report(String stage, long done, long total) {}

  private final String title;
  private final Executor ui;
  private final LocalTime started = LocalTime.now(ZoneId.systemDefault());
  private final TimeLeft pace = new TimeLeft();
  private final AtomicReference<@Nullable Report> unshown = new AtomicReference<>();
  private final ObjectProperty<State> state = new SimpleObjectProperty<>(State.RUNNING);
  private final StringProperty status = new SimpleStringProperty("Starting");
  private final DoubleProperty share = new SimpleDoubleProperty(-1);
  private volatile boolean cancelled;

  Task(String title, Executor ui) {
    this.title = title;
    this.ui = ui;
  }

  @Override
  public void report(String stage, long done, long total) {
    if (cancelled) {
      throw new Cancelled();
    }
    // Only the newest report waits for the window, so a fast loop cannot flood it.
    if (unshown.getAndSet(new Report(stage, done, total)) == null) {
      ui.execute(this::showNewest);
    }
  }

  private void showNewest() {
    Report report = unshown.getAndSet(null);
    if (report == null || state.get() != State.RUNNING) {
      return;
    }
    boolean counted = report.total > 1;
    share.set(counted ? (double) report.done / report.total : -1);
    status.set(
        report.stage
            + (counted
                ? " · "
                    + DisplayText.number(report.done)
                    + " of "
                    + DisplayText.number(report.total)
                : "")
            + pace.left(report.stage, report.done, report.total, System.nanoTime())
                .filter(left -> left.toSeconds() >= WORTH_SAYING_SECONDS)
                .map(left -> " · about " + DisplayText.duration(left) + " left in this step")
                .orElse(""));
  }

  public void cancel() {
    if (state.get() == State.RUNNING) {
      cancelled = true;
      status.set("Cancelling");
      state.set(State.CANCELLING);
    }
  }

  void end(State outcome, String lastWords) {
    status.set(lastWords);
    state.set(outcome);
  }

  public String title() {
    return title;
  }

  public LocalTime started() {
    return started;
  }

  public ReadOnlyObjectProperty<State> state() {
    return state;
  }

  /** The stage, count and time left while it runs; afterwards, how it ended. */
  public ReadOnlyStringProperty status() {
    return status;
  }

  /** The finished share of the stage, or −1 when the stage has no count. */
  public ReadOnlyDoubleProperty share() {
    return share;
  }
}
