package tragus.io.image.still;

import org.jspecify.annotations.Nullable;
import tragus.core.sample.Raster;

/**
 * A picture in grey, on its file's own scale.
 *
 * @param white the highest value that the file could hold, or NaN for floats and raw counts
 * @param coloured whether the file's pixels were not all grey
 * @param rgb each pixel as 0xRRGGBB, which a float holds exactly; null if grey or very large
 */
public record RawImage(Raster raster, double white, boolean coloured, @Nullable Raster rgb) {
  public boolean isDeep() {
    return Double.isNaN(white) || white > 255;
  }

  /**
   * Stretched to another size. It is plain arithmetic, so that it replays to the same pixels
   * anywhere.
   */
  public RawImage resized(int width, int height) {
    if (width == raster.width() && height == raster.height()) {
      return this;
    }
    return new RawImage(
        raster.stretched(width, height),
        white,
        coloured,
        rgb == null ? null : stretchedColours(rgb, width, height));
  }

  private static Raster stretchedColours(Raster rgb, int width, int height) {
    float[] packed = new float[width * height];
    for (int shift : new int[] {0, 8, 16}) {
      float[] channel =
          rgb.map(colour -> (int) colour >> shift & 255).stretched(width, height).values();
      for (int i = 0; i < packed.length; i++) {
        packed[i] += (float) (Math.round(channel[i]) << shift);
      }
    }
    return new Raster(width, height, packed);
  }

  public RawImage turned(Orientation orientation) {
    return new RawImage(
        orientation.upright(raster),
        white,
        coloured,
        rgb == null ? null : orientation.upright(rgb));
  }
}
