package tragus.io.image;

import com.twelvemonkeys.imageio.metadata.CompoundDirectory;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.imgproc.Imgproc;
import tragus.core.Problem;
import tragus.core.sample.Raster;
import tragus.io.ReadErrors;
import tragus.io.SizeLimit;
import tragus.vision.Mats;

/** A TIFF file with the tags of its pages. */
record TiffFile(byte[] file, CompoundDirectory pages) {
  private static final String KIND = "TIFF image";
  private static final int UNSIGNED = 1;
  private static final int FLOATING = 3;
  private static final int PREVIEW = 1;
  private static final int DEFLATE = 8;
  private static final int OLD_DEFLATE = 32946;

  static TiffFile of(byte[] file) {
    TiffFile tiff;
    try (var in = new ByteArrayImageInputStream(file)) {
      tiff = new TiffFile(file, (CompoundDirectory) new TIFFReader().read(in));
    } catch (IOException | RuntimeException e) {
      throw ReadErrors.damaged(KIND, e);
    }
    if (tiff.pages.directoryCount() == 0) {
      throw ReadErrors.damaged(KIND);
    }
    if ((tiff.tag(TIFF.TAG_SUBFILE_TYPE, 0) & PREVIEW) != 0) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "The file starts with a small preview, as a camera's raw file does. Export the picture itself as PNG or TIFF.");
    }
    tiff.checkDeflated();
    return tiff;
  }

  private void checkDeflated() {
    long compression = tag(TIFF.TAG_COMPRESSION, 1);
    if (compression != DEFLATE && compression != OLD_DEFLATE) {
      return;
    }
    long width = tag(TIFF.TAG_IMAGE_WIDTH, 0);
    long height = tag(TIFF.TAG_IMAGE_HEIGHT, 0);
    SizeLimit.PIXELS.check(width, height);
    boolean tiled = tags(TIFF.TAG_TILE_OFFSETS).length > 0;
    long[] starts = tags(tiled ? TIFF.TAG_TILE_OFFSETS : TIFF.TAG_STRIP_OFFSETS);
    long across = tag(TIFF.TAG_TILE_WIDTH, width);
    long down = tag(TIFF.TAG_TILE_HEIGTH, Math.min(height, tag(TIFF.TAG_ROWS_PER_STRIP, height)));
    SizeLimit.PIXELS.check(across, down);
    // No more parts are read than four planes can have, whatever the file lists.
    long parts =
        4 * Math.ceilDiv(width, Math.max(1, across)) * Math.ceilDiv(height, Math.max(1, down));
    try {
      for (long start : Arrays.stream(starts).limit(Math.max(0, parts)).toArray()) {
        var part = new ByteArrayInputStream(file);
        part.skipNBytes(start);
        DeflateChecksum.check(part, across * down);
      }
    } catch (IOException e) {
      throw ReadErrors.damaged(KIND, e);
    }
  }

  /** Floats or signed samples: temperatures and depths, which ImageIO clamps or wraps. */
  boolean holdsMeasurements() {
    return tag(TIFF.TAG_SAMPLE_FORMAT, UNSIGNED) != UNSIGNED;
  }

  /** The first page, which OpenCV's libtiff has already turned upright. */
  RawImage measurements() {
    SizeLimit.PIXELS.check(tag(TIFF.TAG_IMAGE_WIDTH, 0), tag(TIFF.TAG_IMAGE_HEIGHT, 0));
    long bits = tag(TIFF.TAG_BITS_PER_SAMPLE, 1);
    if (tag(TIFF.TAG_SAMPLE_FORMAT, UNSIGNED) == FLOATING && bits < 32) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "The TIFF image has " + bits + "-bit floats. Save it with 32-bit ones.");
    }
    try (var mats = new Mats()) {
      Mat image = Decoder.byOpenCv(mats, file, KIND);
      boolean coloured = image.channels() >= 3;
      if (image.channels() == 2) {
        throw ReadErrors.rare(KIND);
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
      return new RawImage(raster, Double.NaN, coloured, null);
    }
  }

  /** The first of the tag's values. */
  private long tag(int id, long absent) {
    long[] values = tags(id);
    return values.length > 0 ? values[0] : absent;
  }

  private long[] tags(int id) {
    Entry entry = pages.getDirectory(0).getEntryById(id);
    Object value = entry == null ? null : entry.getValue();
    Object values = value != null && value.getClass().isArray() ? value : new Object[] {value};
    return IntStream.range(0, Array.getLength(values))
        .mapToObj(i -> Array.get(values, i))
        .filter(Number.class::isInstance)
        .mapToLong(number -> ((Number) number).longValue())
        .toArray();
  }
}
