package tragus.imaging;

import com.twelvemonkeys.imageio.metadata.CompoundDirectory;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.imgproc.Imgproc;
import tragus.core.Problem;
import tragus.core.Raster;

/** A TIFF file with the tags of its pages. */
record TiffFile(byte[] file, CompoundDirectory pages) {
  private static final String KIND = "TIFF image";
  private static final int UNSIGNED = 1;
  private static final int FLOATING = 3;
  private static final int PREVIEW = 1;

  static TiffFile of(byte[] file) {
    TiffFile tiff;
    try (var in = new ByteArrayImageInputStream(file)) {
      tiff = new TiffFile(file, (CompoundDirectory) new TIFFReader().read(in));
    } catch (IOException | RuntimeException e) {
      throw Refusals.damaged(KIND, e);
    }
    if (tiff.pages.directoryCount() == 0) {
      throw Refusals.damaged(KIND);
    }
    if ((tiff.tag(TIFF.TAG_SUBFILE_TYPE, 0) & PREVIEW) != 0) {
      throw new Problem(
          "The file starts with a small preview, as a camera's raw file does. Export the picture itself as PNG or TIFF.");
    }
    return tiff;
  }

  /** Floats or signed samples: temperatures and depths, which ImageIO clamps or wraps. */
  boolean holdsMeasurements() {
    return tag(TIFF.TAG_SAMPLE_FORMAT, UNSIGNED) != UNSIGNED;
  }

  /** The first page, which OpenCV's libtiff has already turned upright. */
  Counts measurements() {
    Limit.PIXELS.check(tag(TIFF.TAG_IMAGE_WIDTH, 0), tag(TIFF.TAG_IMAGE_HEIGHT, 0));
    long bits = tag(TIFF.TAG_BITS_PER_SAMPLE, 1);
    if (tag(TIFF.TAG_SAMPLE_FORMAT, UNSIGNED) == FLOATING && bits < 32) {
      throw new Problem("The TIFF image has " + bits + "-bit floats. Save it with 32-bit ones.");
    }
    try (var mats = new Mats()) {
      Mat image = mats.decoded(file, KIND);
      boolean coloured = image.channels() >= 3;
      if (image.channels() == 2) {
        throw Refusals.rare(KIND);
      }
      image.convertTo(image, CvType.CV_32F);
      if (coloured) {
        Imgproc.cvtColor(image, image, Imgproc.COLOR_BGR2GRAY);
      }
      Raster raster = Mats.raster(image);

      float[] values = raster.values();
      for (int i = 0; i < values.length; i++) {
        values[i] = Float.isFinite(values[i]) ? values[i] : Float.NaN;
      }
      return new Counts(raster, Double.NaN, coloured, null);
    }
  }

  /** The first of the tag's values. */
  private long tag(int id, long absent) {
    Entry entry = pages.getDirectory(0).getEntryById(id);
    Object value = entry == null ? null : entry.getValue();
    if (value != null && value.getClass().isArray() && Array.getLength(value) > 0) {
      value = Array.get(value, 0);
    }
    return value instanceof Number number ? number.longValue() : absent;
  }
}
