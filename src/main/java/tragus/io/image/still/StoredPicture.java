package tragus.io.image.still;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.Directory;
import com.drew.metadata.Metadata;
import com.drew.metadata.bmp.BmpHeaderDirectory;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.jfif.JfifDirectory;
import com.drew.metadata.jpeg.JpegCommentDirectory;
import com.drew.metadata.png.PngDirectory;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import tragus.core.sample.Raster;
import tragus.io.SizeLimit;

/**
 * One picture of a file: its pixels as they are stored, and what the file says about showing them.
 *
 * @param width how many square pixels wide it is shown, before it is turned
 * @param notes what was inferred or chosen in reading it
 */
public record StoredPicture(
    RawImage pixels, int width, int height, Orientation orientation, List<String> notes) {
  /** Scanners round their densities, so a shape this near to square is square. */
  private static final double NEARLY_SQUARE = 0.02;

  /** No device has longer pixels. A density that says so was never filled in. */
  private static final double LONGEST = 4.2;

  private static final double WIDEST_FRAME = 2.1;

  public static StoredPicture of(RawImage pixels) {
    return of(pixels, Orientation.UPRIGHT);
  }

  public static StoredPicture of(RawImage pixels, Orientation orientation) {
    return new StoredPicture(
        pixels, pixels.raster().width(), pixels.raster().height(), orientation, List.of());
  }

  /** As viewers do, this takes a file whose metadata cannot be read to be upright and square. */
  static StoredPicture described(RawImage pixels, byte[] file) {
    Metadata metadata;
    try {
      metadata = ImageMetadataReader.readMetadata(new ByteArrayInputStream(file), file.length);
    } catch (ImageProcessingException | IOException | RuntimeException _) {
      return of(pixels);
    }
    return described(pixels, metadata);
  }

  static StoredPicture described(RawImage pixels, Metadata metadata) {
    StoredPicture picture = of(pixels, Orientation.of(metadata));
    for (Directory directory : metadata.getDirectories()) {
      int[] tags =
          switch (directory) {
            case JfifDirectory _ -> new int[] {JfifDirectory.TAG_RESX, JfifDirectory.TAG_RESY};
            case ExifIFD0Directory _ ->
                new int[] {ExifIFD0Directory.TAG_X_RESOLUTION, ExifIFD0Directory.TAG_Y_RESOLUTION};
            case PngDirectory _ ->
                new int[] {PngDirectory.TAG_PIXELS_PER_UNIT_X, PngDirectory.TAG_PIXELS_PER_UNIT_Y};
            case BmpHeaderDirectory _ ->
                new int[] {
                  BmpHeaderDirectory.TAG_X_PIXELS_PER_METER,
                  BmpHeaderDirectory.TAG_Y_PIXELS_PER_METER
                };
            default -> new int[0];
          };
      Double across = tags.length == 0 ? null : directory.getDoubleObject(tags[0]);
      Double down = tags.length == 0 ? null : directory.getDoubleObject(tags[1]);
      if (across != null && down != null && !picture.isStretched()) {
        picture =
            isShapeOfAPixel(directory, metadata, pixels.raster(), down / across)
                ? picture.withDensity(down, across)
                : picture.withDensity(across, down);
      }
    }
    return picture;
  }

  /**
   * FFmpeg, which saves most stills of a video, writes a pixel's width and height where two
   * densities with no unit belong. It signs its JPEG files. Its PNG files give themselves away only
   * when the proper reading yields a shape that no camera has.
   */
  private static boolean isShapeOfAPixel(
      Directory directory, Metadata metadata, Raster stored, double stretch) {
    if (directory instanceof JfifDirectory) {
      return Objects.equals(directory.getInteger(JfifDirectory.TAG_UNITS), 0)
          && metadata.getDirectoriesOfType(JpegCommentDirectory.class).stream()
              .anyMatch(
                  comment ->
                      String.valueOf(comment.getString(JpegCommentDirectory.TAG_COMMENT))
                          .startsWith("Lavc"));
    }
    double shape = (double) stored.width() / stored.height();
    return directory instanceof PngDirectory
        && Objects.equals(directory.getInteger(PngDirectory.TAG_UNIT_SPECIFIER), 0)
        && Math.abs(Math.log(shape * stretch)) > Math.log(WIDEST_FRAME)
        && Math.abs(Math.log(shape / stretch)) < Math.log(WIDEST_FRAME);
  }

  /**
   * With so many pixels to one length across and down. Their short side is kept, so no detail is
   * lost.
   */
  public StoredPicture withDensity(double across, double down) {
    double shape = down / across;
    if (!(shape > 1 / LONGEST && shape < LONGEST) || Math.abs(shape - 1) < NEARLY_SQUARE) {
      return this;
    }
    long wide = Math.round(pixels.raster().width() * Math.max(1, shape));
    long high = Math.round(pixels.raster().height() / Math.min(1, shape));
    SizeLimit.PIXELS.check(wide, high);
    return new StoredPicture(pixels, (int) wide, (int) high, orientation, notes)
        .noting(
            "The file says that its pixels are not square, so it was stretched from %s × %s to %s × %s."
                .formatted(pixels.raster().width(), pixels.raster().height(), wide, high));
  }

  public boolean isStretched() {
    return width != pixels.raster().width() || height != pixels.raster().height();
  }

  public StoredPicture noting(String note) {
    return new StoredPicture(
        pixels,
        width,
        height,
        orientation,
        Stream.concat(notes.stream(), Stream.of(note)).toList());
  }

  /** The same pixels, one for one, whatever their shape. */
  public StoredPicture unstretched() {
    return of(pixels, orientation);
  }

  /** Upright, with square pixels. */
  public RawImage shown() {
    return pixels.resized(width, height).turned(orientation);
  }
}
