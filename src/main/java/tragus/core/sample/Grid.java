package tragus.core.sample;

/** Square cells over a picture, numbered row by row: a face's patches or an ear's blocks. */
public record Grid(int left, int top, int size, int stride, int columns, int rows) {
  public int cells() {
    return columns * rows;
  }

  public int leftOf(int cell) {
    return left + cell % columns * stride;
  }

  public int topOf(int cell) {
    return top + cell / columns * stride;
  }
}
