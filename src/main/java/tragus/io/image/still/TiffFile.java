package tragus.io.image.still;

import com.twelvemonkeys.imageio.metadata.CompoundDirectory;
import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.imgproc.Imgproc;
import tragus.core.Problem;
import tragus.core.sample.Raster;
import tragus.io.FileFormat;
import tragus.io.ReadErrors;
import tragus.io.SizeLimit;
import tragus.vision.Mats;

/** One page of a TIFF file, by its place in the file and its tags. */
record TiffFile(byte[] file, int page, Directory tags) {
  private static final String KIND = "TIFF image";
  private static final int UNSIGNED = 1;
  private static final int FLOATING = 3;
  private static final int PREVIEW = 1;
  private static final int ENTRY = 12;
  private static final int DEFLATE = 8;
  private static final int OLD_DEFLATE = 32946;

  /** The pages, without the previews that scanners add. */
  static List<Supplier<StoredPicture>> pages(byte[] file) {
    CompoundDirectory all;
    try (var in = new ByteArrayImageInputStream(file)) {
      all = (CompoundDirectory) new TIFFReader().read(in);
    } catch (IOException | RuntimeException e) {
      throw ReadErrors.damaged(KIND, e);
    }
    if (all.directoryCount() == 0) {
      throw ReadErrors.damaged(KIND);
    }
    List<Supplier<StoredPicture>> pages =
        IntStream.range(0, all.directoryCount())
            .mapToObj(page -> new TiffFile(file, page, all.getDirectory(page)))
            .filter(page -> (page.tag(TIFF.TAG_SUBFILE_TYPE, 0) & PREVIEW) == 0)
            .<Supplier<StoredPicture>>map(page -> page::picture)
            .toList();
    if (pages.isEmpty()) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "The file starts with a small preview, as a camera's raw file does. Export the picture itself as PNG or TIFF.");
    }
    return pages;
  }

  private StoredPicture picture() {
    checkDeflated();
    double across = density(TIFF.TAG_X_RESOLUTION);
    double down = density(TIFF.TAG_Y_RESOLUTION);
    Orientation orientation = Orientation.ofTag((int) tag(TIFF.TAG_ORIENTATION, 1));
    if (holdsMeasurements()) {
      StoredPicture upright = StoredPicture.of(measurements());
      return orientation.transposed()
          ? upright.withDensity(down, across)
          : upright.withDensity(across, down);
    }
    return StoredPicture.of(
            Decoder.run(
                FileFormat.TIFF,
                withoutProfile(),
                page,
                reader -> GreyConversion.of(reader.read(page))),
            orientation)
        .withDensity(across, down);
  }

  /**
   * No profile is ever applied, and a broken one would stop the reader. Its tag is given an unknown
   * number.
   */
  private byte[] withoutProfile() {
    if (tags.getEntryById(TIFF.TAG_ICC_PROFILE) == null) {
      return file;
    }
    ByteBuffer copy =
        ByteBuffer.wrap(file.clone())
            .order(file[0] == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    if (copy.getShort(2) != TIFF.TIFF_MAGIC) {
      return file;
    }
    int directory = copy.getInt(4);
    for (int skipped = 0; skipped < page; skipped++) {
      directory = copy.getInt(directory + 2 + ENTRY * copy.getChar(directory));
    }
    for (int entry = directory + 2;
        entry < directory + 2 + ENTRY * copy.getChar(directory);
        entry += ENTRY) {
      if (copy.getChar(entry) == TIFF.TAG_ICC_PROFILE) {
        copy.putChar(entry, (char) (TIFF.TAG_ICC_PROFILE + 1));
      }
    }
    return copy.array();
  }

  private double density(int id) {
    Entry entry = tags.getEntryById(id);
    return entry != null && entry.getValue() instanceof Number pixels
        ? pixels.doubleValue()
        : Double.NaN;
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
  private boolean holdsMeasurements() {
    return tag(TIFF.TAG_SAMPLE_FORMAT, UNSIGNED) != UNSIGNED;
  }

  /** OpenCV's libtiff has already turned them upright. */
  private RawImage measurements() {
    SizeLimit.PIXELS.check(tag(TIFF.TAG_IMAGE_WIDTH, 0), tag(TIFF.TAG_IMAGE_HEIGHT, 0));
    long bits = tag(TIFF.TAG_BITS_PER_SAMPLE, 1);
    if (tag(TIFF.TAG_SAMPLE_FORMAT, UNSIGNED) == FLOATING && bits < 32) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "The TIFF image has " + bits + "-bit floats. Save it with 32-bit ones.");
    }
    try (var mats = new Mats()) {
      Mat image = Decoder.byOpenCv(mats, file, page, KIND);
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
    Entry entry = tags.getEntryById(id);
    Object value = entry == null ? null : entry.getValue();
    Object values = value != null && value.getClass().isArray() ? value : new Object[] {value};
    return IntStream.range(0, Array.getLength(values))
        .mapToObj(i -> Array.get(values, i))
        .filter(Number.class::isInstance)
        .mapToLong(number -> ((Number) number).longValue())
        .toArray();
  }
}
