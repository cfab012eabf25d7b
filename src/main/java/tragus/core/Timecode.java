package tragus.core;

import java.util.Locale;

/** A place in a video, as players show it. */
public final class Timecode {
  private Timecode() {}

  /** Hours, minutes, seconds and milliseconds. */
  public static String of(double seconds) {
    long millis = Math.round(1000 * seconds);
    return String.format(
        Locale.ROOT,
        "%d:%02d:%02d.%03d",
        millis / 3_600_000,
        millis / 60_000 % 60,
        millis / 1000 % 60,
        millis % 1000);
  }
}
