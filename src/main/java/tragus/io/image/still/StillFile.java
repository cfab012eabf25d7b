package tragus.io.image.still;

import java.util.List;
import java.util.function.Supplier;
import tragus.core.Problem;
import tragus.io.FileFormat;
import tragus.io.ReadErrors;
import tragus.io.video.Jpeg2000;

/** The pictures of a file that is no document. Each is decoded when it is asked for. */
public final class StillFile {
  private StillFile() {}

  public static List<Supplier<StoredPicture>> pictures(byte[] file) {
    return FileFormat.of(file) == FileFormat.TIFF
        ? TiffFile.pages(file)
        : List.of(() -> only(file));
  }

  private static StoredPicture only(byte[] file) {
    FileFormat format = FileFormat.of(file);
    return ReadErrors.explained(
        () ->
            switch (format) {
              case JPEG -> JpegFile.of(file).measuredOrShown();
              case PNG -> PngFile.described(file);
              case BMP, GIF -> firstFrame(format, file);
              case WEBP -> StoredPicture.of(WebpFile.picture(file));
              case PNM -> StoredPicture.of(PnmFile.picture(file));
              case JPEG_2000 -> StoredPicture.of(jpeg2000(file));
              default -> throw unknown();
            });
  }

  public static RawImage jpeg2000(byte[] file) {
    return switch (Jpeg2000.decoded(file)) {
      case Jpeg2000.Shallow shallow -> GreyConversion.of(shallow.picture());
      case Jpeg2000.Deep deep -> new RawImage(deep.counts(), Character.MAX_VALUE, false, null);
    };
  }

  private static StoredPicture firstFrame(FileFormat format, byte[] file) {
    return Decoder.run(
        format,
        file,
        0,
        reader -> {
          StoredPicture first = StoredPicture.described(GreyConversion.of(reader.read(0)), file);
          int frames = reader.getNumImages(true);
          return frames > 1
              ? first.noting("Read the first of the file's " + frames + " pictures.")
              : first;
        });
  }

  public static Problem unknown() {
    return new Problem(
        Problem.Code.UNREADABLE_FILE,
        "This is not an image that Tragus reads: JPEG, JPEG 2000, PNG, TIFF, HEIC, AVIF, BMP, GIF, WebP, PGM, PPM, PDF or ANSI/NIST. A video must be exported as MP4, MOV, AVI or MKV.");
  }
}
