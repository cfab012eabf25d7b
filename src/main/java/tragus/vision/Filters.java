package tragus.vision;

import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;
import tragus.core.sample.Raster;

/** Linear filters. Beyond the edge the picture is reflected. */
public final class Filters {
  private Filters() {}

  public static Raster gaussian(Raster image, double sigma) {
    return Mats.apply(image, (in, out) -> Imgproc.GaussianBlur(in, out, new Size(0, 0), sigma));
  }

  /** The mean of the square around each pixel. */
  public static Raster box(Raster image, int size) {
    return Mats.apply(image, (in, out) -> Imgproc.blur(in, out, new Size(size, size)));
  }

  /** The picture at another size, averaged when it shrinks. */
  public static Raster resized(Raster image, int width, int height) {
    int method = width < image.width() ? Imgproc.INTER_AREA : Imgproc.INTER_LINEAR;
    return Mats.apply(
        image, (in, out) -> Imgproc.resize(in, out, new Size(width, height), 0, 0, method));
  }
}
