package tragus.vision;

/**
 * A rectangle of a picture, which may be turned.
 *
 * @param radians clockwise, from the picture's rows to the rectangle's
 */
public record Cutout(double x, double y, double width, double height, double radians) {
  /** Where a point of the picture lies in it, as a share of its width. */
  public double across(double column, double row) {
    return ((column - x) * Math.cos(radians) + (row - y) * Math.sin(radians)) / width + 0.5;
  }

  /** The same as a share of its height. */
  public double down(double column, double row) {
    return ((row - y) * Math.cos(radians) - (column - x) * Math.sin(radians)) / height + 0.5;
  }

  /** By how much it must grow about its middle for this point to lie well inside. */
  public double growthToHold(double column, double row) {
    return Math.max(
        1, 2.15 * Math.max(Math.abs(across(column, row) - 0.5), Math.abs(down(column, row) - 0.5)));
  }

  public Cutout grown(double factor) {
    return new Cutout(x, y, factor * width, factor * height, radians);
  }
}
