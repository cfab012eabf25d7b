package tragus.imaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.imgcodecs.Imgcodecs;
import tragus.core.Modality;
import tragus.core.Problem;
import tragus.core.Raster;

/** Reads a picture by its content, whatever the file is called. */
public final class ImageFile {
  private ImageFile() {}

  /**
   * The upright picture in grey, from 0 to 1. A {@link Problem} leaves naming the file to the
   * caller.
   */
  public static Raster read(Path file, Modality modality) {
    try (var mats = new Mats()) {
      Mat image =
          mats.own(
              Imgcodecs.imdecode(
                  mats.own(new MatOfByte(Files.readAllBytes(file))), Imgcodecs.IMREAD_ANYDEPTH));
      if (image.empty()) {
        throw new Problem("This is not an image that Tragus can read.");
      }
      Mat grey = mats.empty();
      image.convertTo(
          grey, CvType.CV_32F, image.depth() == CvType.CV_16U ? 1 / 65535.0 : 1 / 255.0);
      return Mats.raster(grey);
    } catch (IOException e) {
      throw Problem.cannot("read the file", e);
    }
  }
}
