package tragus.imaging;

import org.jspecify.annotations.Nullable;
import tragus.core.Raster;

/**
 * A picture in grey, on its file's own scale.
 *
 * @param white the highest value that the file could hold, or NaN for floats and raw counts
 * @param coloured whether the file's pixels were not all grey
 * @param rgb each pixel as 0xRRGGBB, which a float holds exactly; null if grey or very large
 */
record Counts(Raster raster, double white, boolean coloured, @Nullable Raster rgb) {
  boolean isDeep() {
    return Double.isNaN(white) || white > 255;
  }

  Counts turned(Orientation orientation) {
    return new Counts(
        orientation.upright(raster),
        white,
        coloured,
        rgb == null ? null : orientation.upright(rgb));
  }
}
