package tragus.cli.base;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import tragus.core.Progress;
import tragus.core.TimeLeft;

/** Progress on standard error: one line redrawn on a terminal, and a line now and then in a log. */
final class ProgressBar implements Progress, AutoCloseable {
  private static final int WIDTH = 20;
  private static final int LINE = 79;
  private static final long SILENCE = Duration.ofSeconds(3).toNanos();

  private final PrintWriter err;

  @SuppressWarnings(
      "SystemConsoleNull") // Since JDK 25 it is null again where there is no terminal.
  private final boolean terminal = System.console() != null && System.console().isTerminal();

  private final long pause = Duration.ofMillis(terminal ? 100 : 3000).toNanos();
  private long drawn = System.nanoTime() - pause;
  private final TimeLeft pace = new TimeLeft();
  private String current = "";
  private long begun;
  private boolean named;

  ProgressBar(PrintWriter err) {
    this.err = err;
  }

  @Override
  public synchronized void report(String stage, long done, long total) {
    long now = System.nanoTime();
    long left = pace.left(stage, done, total, now).map(Duration::toSeconds).orElse(0L);
    if (!stage.equals(current)) {
      current = stage;
      begun = now;
      named = false;
    }
    if (done < 1 && !named && now - begun > SILENCE) {
      // Such as a wait for another program, which has no steps to show.
      named = true;
      err.println(stage + "...");
    }
    if (now - drawn < pause || done < 1 || total < 2) {
      return;
    }
    drawn = now;
    int filled = Math.clamp(WIDTH * done / total, 0, WIDTH);

    String bar =
        String.format(
            Locale.ROOT,
            " [%s%s] %d/%d%s",
            "#".repeat(filled),
            "-".repeat(WIDTH - filled),
            done,
            total,
            left < 2 ? "" : String.format(Locale.ROOT, ", %d:%02d left", left / 60, left % 60));
    if (terminal) {
      redraw(stage.substring(0, Math.clamp(LINE - (long) bar.length(), 0, stage.length())) + bar);
    } else {
      err.println(stage + bar);
    }
  }

  private void redraw(String line) {
    err.print("\r" + line + " ".repeat(Math.max(0, LINE - line.length())) + "\r");
    err.flush();
  }

  @Override
  public synchronized void close() {
    if (terminal) {
      redraw("");
    }
  }
}
