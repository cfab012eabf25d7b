package tragus.imaging;

import tragus.core.Raster;

/**
 * A picture in grey, on its file's own scale.
 *
 * @param white the highest value that the file could hold, or NaN if it holds floats
 * @param coloured whether the file's pixels were not all grey
 */
record Counts(Raster raster, double white, boolean coloured) {
  boolean isDeep() {
    return Double.isNaN(white) || white > 255;
  }

  Counts turned(Orientation orientation) {
    return new Counts(orientation.upright(raster), white, coloured);
  }
}
