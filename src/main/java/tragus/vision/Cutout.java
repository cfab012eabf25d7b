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

  /** Grown about its middle, if need be, until this point lies well inside. */
  public Cutout holding(double column, double row) {
    double growth =
        Math.max(
            1,
            2.15
                * Math.max(Math.abs(across(column, row) - 0.5), Math.abs(down(column, row) - 0.5)));
    return new Cutout(x, y, growth * width, growth * height, radians);
  }
}
