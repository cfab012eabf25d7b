package tragus.vision;

import org.opencv.core.Mat;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;
import tragus.core.sample.Raster;

/** Filters that remove details by their size. */
public final class Morphology {
  private Morphology() {}

  /** The picture without the bright spots that are narrower than a disc of this diameter. */
  public static Raster opened(Raster image, int diameter) {
    try (var mats = new Mats()) {
      Mat disc =
          mats.own(
              Imgproc.getStructuringElement(Imgproc.MORPH_ELLIPSE, new Size(diameter, diameter)));
      return Mats.apply(
          image, (in, out) -> Imgproc.morphologyEx(in, out, Imgproc.MORPH_OPEN, disc));
    }
  }
}
