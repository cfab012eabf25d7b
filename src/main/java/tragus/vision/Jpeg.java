package tragus.vision;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.core.MatOfInt;
import org.opencv.imgcodecs.Imgcodecs;

/** Saves a picture as JPEG, where PNG would be needlessly large. */
public final class Jpeg {
  private static final int QUALITY = 90;

  private Jpeg() {}

  public static byte[] of(Picture picture) {
    var bgra = ByteBuffer.allocate(4 * picture.argb().length).order(ByteOrder.LITTLE_ENDIAN);
    bgra.asIntBuffer().put(picture.argb());
    try (var mats = new Mats()) {
      Mat image = mats.own(new Mat(picture.height(), picture.width(), CvType.CV_8UC4));
      image.put(0, 0, bgra.array());
      MatOfByte file = mats.own(new MatOfByte());
      Imgcodecs.imencode(
          ".jpg", image, file, mats.own(new MatOfInt(Imgcodecs.IMWRITE_JPEG_QUALITY, QUALITY)));
      return file.toArray();
    }
  }
}
