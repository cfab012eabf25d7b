package tragus.core;

import java.time.Duration;
import java.util.Optional;

/** Estimates the time that a stage still needs from the rate at which it has gone so far. */
public final class TimeLeft {
  private static final long SETTLING_NANOS = 1_500_000_000L;

  private String stage = "";
  private long startNanos;
  private long startDone;

  /** Empty until the stage has run long enough to tell. */
  public Optional<Duration> left(String current, long done, long total, long nanos) {
    if (!current.equals(stage) || done < startDone) {
      stage = current;
      startNanos = nanos;
      startDone = done;
    }
    long spent = nanos - startNanos;
    if (spent < SETTLING_NANOS || done == startDone || done >= total) {
      return Optional.empty();
    }
    return Optional.of(
        Duration.ofNanos((long) ((double) spent / (done - startDone) * (total - done))));
  }
}
