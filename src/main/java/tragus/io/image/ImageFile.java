package tragus.io.image;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tragus.core.Problem;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.io.FileFormat;
import tragus.io.OpenedFile;
import tragus.io.ReadErrors;
import tragus.vision.Picture;

/**
 * Reads a picture by its content, whatever the file is called. A {@link Problem} leaves naming the
 * file to the caller.
 */
public final class ImageFile {
  private ImageFile() {}

  /** The upright picture in grey, from 0 to 1. */
  public static Raster read(Path file, Modality modality) {
    return open(file, modality).content();
  }

  public static OpenedFile<Raster> open(Path file, Modality modality) {
    return ReadErrors.explained(
        () -> {
          List<String> notes = new ArrayList<>();
          RawImage counts = counts(file, notes);
          return new OpenedFile<>(
              IntensityWindow.of(counts, modality, notes).apply(counts.raster()), notes);
        });
  }

  /** The upright picture for people to look at, in colour if it has any. */
  public static Picture picture(Path file, Modality modality) {
    return ReadErrors.explained(
        () -> {
          List<String> notes = new ArrayList<>();
          RawImage counts = counts(file, notes);
          return counts.rgb() != null
              ? Picture.coloured(counts.rgb(), rgb -> 0xff000000 | (int) rgb)
              : Picture.grey(
                  IntensityWindow.of(counts, modality, notes).apply(counts.raster()), 0, 1);
        });
  }

  /** The upright picture, from 0 at one of the file's own counts to 1 at another. */
  public static Raster windowed(Path file, int low, int high) {
    if (low >= high) {
      throw new Problem("A window must run from a lower count to a higher one.");
    }
    return ReadErrors.explained(
        () -> new IntensityWindow(low, high).apply(counts(file, new ArrayList<>()).raster()));
  }

  /** Whether it holds a thermal camera's raw layer. A file that cannot be read does not. */
  public static boolean isThermal(Path file) {
    try {
      return ReadErrors.explained(
          () ->
              FileFormat.of(file) == FileFormat.JPEG
                  && FlirLayer.of(JpegFile.of(Files.readAllBytes(file))).isPresent());
    } catch (Problem _) {
      return false;
    }
  }

  public static RawImage counts(Path file, List<String> notes) throws IOException {
    FileFormat format = FileFormat.of(file);
    if (format.isRange()) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "This is a range scan, not an image. Use the modality \"ear\".");
    }
    if (format == FileFormat.UNKNOWN) {
      throw unknown();
    }
    byte[] content = Files.readAllBytes(file);
    if (FileFormat.of(content) != format) {
      throw new Problem(Problem.Code.UNREADABLE_FILE, "The picture is gzipped. Unpack it first.");
    }
    return decoded(content, notes);
  }

  private static RawImage decoded(byte[] file, List<String> notes) throws IOException {
    FileFormat format = FileFormat.of(file);
    return switch (format) {
      case JPEG -> jpeg(JpegFile.of(file), notes);
      case PNG -> PngFile.picture(file).turned(Orientation.of(file));
      case TIFF -> tiff(TiffFile.of(file), notes);
      case BMP, GIF -> firstPage(format, file, notes);
      case WEBP -> WebpFile.picture(file);
      case PNM -> PnmFile.picture(file);
      case PDF -> PdfPicture.of(file, notes);
      case NIST -> {
        NistFace face = NistFace.of(file, notes);
        yield face.isCompressed() ? decoded(face.image(), notes) : face.pixels();
      }
      case HEIC -> throw unread("HEIC", "heif-convert, or Export in Photos or Preview");
      case AVIF -> throw unread("AVIF", "avifdec");
      case JPEG_2000 -> throw unread("JPEG 2000", "opj_decompress");
      default -> throw unknown();
    };
  }

  private static RawImage jpeg(JpegFile jpeg, List<String> notes) {
    Optional<RawImage> raw = FlirLayer.of(jpeg);
    raw.ifPresent(_ -> notes.add("Read the FLIR camera's raw layer, not its false colours."));
    return raw.orElseGet(jpeg::picture).turned(jpeg.orientation());
  }

  private static RawImage tiff(TiffFile tiff, List<String> notes) {
    if (!tiff.holdsMeasurements()) {
      return firstPage(FileFormat.TIFF, tiff.file(), notes).turned(Orientation.of(tiff.file()));
    }
    notePages(tiff.pages().directoryCount(), notes);
    return tiff.measurements();
  }

  private static void notePages(int pages, List<String> notes) {
    if (pages > 1) {
      notes.add("Read the first of the file's " + pages + " pictures.");
    }
  }

  private static RawImage firstPage(FileFormat format, byte[] file, List<String> notes) {
    return Decoder.run(
        format,
        file,
        reader -> {
          RawImage first = GreyConversion.of(reader.read(0));
          notePages(reader.getNumImages(true), notes);
          return first;
        });
  }

  private static Problem unread(String format, String tool) {
    return new Problem(
        Problem.Code.UNREADABLE_FILE,
        "The picture is %s, which Tragus does not read. Convert it to PNG or JPEG, for example with %s."
            .formatted(format, tool));
  }

  private static Problem unknown() {
    return new Problem(
        Problem.Code.UNREADABLE_FILE,
        "This is not an image that Tragus reads: JPEG, PNG, TIFF, BMP, GIF, WebP, PGM, PPM, PDF or ANSI/NIST.");
  }
}
