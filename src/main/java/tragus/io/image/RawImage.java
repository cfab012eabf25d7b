package tragus.io.image;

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

  RawImage turned(Orientation orientation) {
    return new RawImage(
        orientation.upright(raster),
        white,
        coloured,
        rgb == null ? null : orientation.upright(rgb));
  }
}
