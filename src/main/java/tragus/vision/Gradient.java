package tragus.vision;

import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.imgproc.Imgproc;
import tragus.core.sample.Raster;

/** A vector at each pixel. */
public record Gradient(Raster x, Raster y) {
  /**
   * The vectors by length and direction.
   *
   * @param radians from 0 to 2π, to within about a hundredth of a degree
   */
  public record Polar(Raster length, Raster radians) {}

  /** The differences between each pixel's neighbours; across the picture's edge they are zero. */
  public static Gradient of(Raster image) {
    try (var mats = new Mats()) {
      Mat in = mats.of(image);
      Mat x = mats.empty();
      Mat y = mats.empty();
      Imgproc.Sobel(in, x, -1, 1, 0, 1);
      Imgproc.Sobel(in, y, -1, 0, 1, 1);
      return new Gradient(Mats.raster(x), Mats.raster(y));
    }
  }

  public Polar polar() {
    try (var mats = new Mats()) {
      Mat length = mats.empty();
      Mat radians = mats.empty();
      Core.cartToPolar(mats.of(x), mats.of(y), length, radians);
      return new Polar(Mats.raster(length), Mats.raster(radians));
    }
  }
}
