package tragus.vision;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.DoubleToIntFunction;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.core.MatOfInt;
import org.opencv.imgcodecs.Imgcodecs;
import tragus.core.sample.Raster;

/** Pixels for people to look at, as 0xAARRGGBB: what windows, reports and PNG files show. */
public record Picture(int width, int height, int[] argb) {

  /** Grey from black at {@code low} to white at {@code high}; pixels with no value are clear. */
  public static Picture grey(Raster raster, double low, double high) {
    double scale = high > low ? 255 / (high - low) : 0;
    return coloured(
        raster,
        value -> 0xff000000 | 0x010101 * Math.clamp(Math.round((value - low) * scale), 0, 255));
  }

  public static Picture coloured(Raster raster, DoubleToIntFunction argbOf) {
    float[] values = raster.values();
    int[] argb = new int[values.length];
    for (int i = 0; i < argb.length; i++) {
      argb[i] = Float.isNaN(values[i]) ? 0 : argbOf.applyAsInt(values[i]);
    }
    return new Picture(raster.width(), raster.height(), argb);
  }

  public byte[] png() {
    return encoded(".png");
  }

  byte[] encoded(String extension, int... settings) {
    var bgra = ByteBuffer.allocate(4 * argb.length).order(ByteOrder.LITTLE_ENDIAN);
    bgra.asIntBuffer().put(argb);
    try (var mats = new Mats()) {
      Mat image = mats.own(new Mat(height, width, CvType.CV_8UC4));
      image.put(0, 0, bgra.array());
      MatOfByte file = mats.own(new MatOfByte());
      Imgcodecs.imencode(extension, image, file, mats.own(new MatOfInt(settings)));
      return file.toArray();
    }
  }
}
