package tragus.recognition.ear;

/**
 * An even grid in millimetres, with X to the right and Y upward.
 *
 * @param left the X of the first column
 * @param top the Y of the first row
 */
record Lattice(double left, double top, double pitch, int columns, int rows) {
  double x(double column) {
    return left + column * pitch;
  }

  double y(double row) {
    return top - row * pitch;
  }

  double column(double x) {
    return (x - left) / pitch;
  }

  double row(double y) {
    return (top - y) / pitch;
  }

  int size() {
    return columns * rows;
  }

  /** The grid of the four quarters of each cell. */
  Lattice finer() {
    return new Lattice(left - pitch / 4, top + pitch / 4, pitch / 2, 2 * columns, 2 * rows);
  }
}
