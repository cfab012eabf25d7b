package tragus.core.sample;

/** Pixels as 0xRRGGBB, row by row from the top left. The highest byte of each is ignored. */
public record ColourImage(int width, int height, int[] rgb) {
  public ColourImage {
    if (width < 1 || height < 1 || rgb.length != (long) width * height) {
      throw new IllegalArgumentException(rgb.length + " pixels for " + width + "x" + height);
    }
  }

  /** A pixel's red (0), green (1) or blue (2), from 0 to 1. */
  public float at(int channel, int column, int row) {
    return ((rgb[row * width + column] >> (16 - 8 * channel)) & 255) / 255f;
  }
}
