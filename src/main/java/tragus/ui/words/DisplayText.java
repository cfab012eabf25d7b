package tragus.ui.words;

import java.text.NumberFormat;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import tragus.core.sample.Modality;

/** Numbers, times and names as the window writes them: in English, whatever the system's locale. */
public final class DisplayText {
  private DisplayText() {}

  public static String number(long value) {
    return NumberFormat.getIntegerInstance(Locale.ENGLISH).format(value);
  }

  public static String decimal(double value, int places) {
    return String.format(Locale.ROOT, "%." + places + "f", value).replace('-', '−');
  }

  /** As in "1 person" and "1,200 people". */
  public static String count(long value, String one, String many) {
    return number(value) + " " + (value == 1 ? one : many);
  }

  public static String duration(Duration time) {
    long seconds = Math.max(1, time.toSeconds());
    long minutes = (seconds + 30) / 60;
    return seconds < 90
        ? seconds + " s"
        : minutes < 60 ? minutes + " min" : minutes / 60 + " h " + minutes % 60 + " min";
  }

  public static String time(Instant instant) {
    return DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm", Locale.ENGLISH)
        .format(instant.atZone(ZoneId.systemDefault()));
  }

  public static String of(Modality modality) {
    return switch (modality) {
      case PHOTO -> "Photo";
      case SKETCH -> "Sketch";
      case THERMAL -> "Thermal";
      case NIR -> "Near-infrared";
      case EAR -> "3D ear";
    };
  }

  /** What must stand on a picture wherever it appears. */
  public static String stamp(boolean synthetic, boolean mirrored) {
    return mirrored
        ? (synthetic ? "Synthetic · Mirrored" : "Mirrored")
        : synthetic ? "Synthetic" : "";
  }

  public static String capitalised(String text) {
    return text.isEmpty()
        ? text
        : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
  }
}
