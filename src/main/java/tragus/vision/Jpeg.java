package tragus.vision;

import org.opencv.imgcodecs.Imgcodecs;

/** Saves a picture as JPEG, where PNG would be needlessly large. */
public final class Jpeg {
  private static final int QUALITY = 90;

  private Jpeg() {}

  public static byte[] of(Picture picture) {
    return picture.encoded(".jpg", Imgcodecs.IMWRITE_JPEG_QUALITY, QUALITY);
  }
}
