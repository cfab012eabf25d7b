package tragus.recognition.ear.preprocess;

/**
 * An even grid in millimetres, with X to the right and Y upward.
 *
 * @param left the X of the first column
 * @param top the Y of the first row
 */
public record MillimetreGrid(double left, double top, double pitch, int columns, int rows) {
  public double x(double column) {
    return left + column * pitch;
  }

  public double y(double row) {
    return top - row * pitch;
  }

  public double column(double x) {
    return (x - left) / pitch;
  }

  public double row(double y) {
    return (top - y) / pitch;
  }

  public int size() {
    return columns * rows;
  }

  /** The grid of the four quarters of each cell. */
  public MillimetreGrid finer() {
    return new MillimetreGrid(left - pitch / 4, top + pitch / 4, pitch / 2, 2 * columns, 2 * rows);
  }
}
