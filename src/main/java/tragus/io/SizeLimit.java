package tragus.io;

import java.util.Locale;
import tragus.core.Problem;

/** The most that one file may hold. Each is checked before the memory for it is taken. */
public enum SizeLimit {
  BYTES(2_000_000_000, "bytes, once unpacked", "Reduce or crop it."),
  PIXELS(120_000_000, "pixels", "Crop it, or scan it at a lower resolution."),
  RANGE_PIXELS(25_000_000, "range pixels", "Crop it to the ear."),
  POINTS(18_000_000, "points", "Crop it to the ear, or thin it out."),
  TRIANGLES(6_000_000, "triangles", "Crop it to the ear, or simplify it."),
  DRAWN_PIXELS(
      400_000_000,
      "pixels to draw, since its triangles are large and overlap",
      "Export the scanned surface alone."),
  DRAWING_STEPS(2_000_000, "drawing operations", "Export the page that is meant as PNG.");

  private final int most;
  private final String things;
  private final String remedy;

  SizeLimit(int most, String things, String remedy) {
    this.most = most;
    this.things = things;
    this.remedy = remedy;
  }

  public int most() {
    return most;
  }

  /** The count, if it is within the limit. */
  public int check(long count) {
    if (count > most) {
      throw new Problem(
          Problem.Code.LIMIT_EXCEEDED,
          String.format(
              Locale.ROOT, "The file is past the limit of %,d %s. %s", most, things, remedy));
    }
    return (int) count;
  }

  /** The area, if it is within the limit. */
  public int check(long width, long height) {
    return check((long) check(width) * check(height));
  }
}
