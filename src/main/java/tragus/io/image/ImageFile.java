package tragus.io.image;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import tragus.core.Problem;
import tragus.core.sample.FileHints;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.io.FileFormat;
import tragus.io.OpenedFile;
import tragus.io.ReadErrors;
import tragus.io.image.document.NistRecord;
import tragus.io.image.document.PdfFile;
import tragus.io.image.still.GreyConversion;
import tragus.io.image.still.JpegFile;
import tragus.io.image.still.Orientation;
import tragus.io.image.still.RawImage;
import tragus.io.image.still.StillFile;
import tragus.io.image.still.StoredPicture;
import tragus.io.video.HeifFile;
import tragus.vision.Picture;

/**
 * A file's pictures, read by its content whatever it is called. A {@link Problem} leaves naming the
 * file to the caller.
 */
public final class ImageFile {
  private final List<Supplier<StoredPicture>> pictures;
  private final FileHints hints;

  private ImageFile(List<Supplier<StoredPicture>> pictures, FileHints hints) {
    this.pictures = pictures;
    this.hints = hints;
  }

  /** Unless the hints name one of its pictures, the first is the one that is read. */
  public static ImageFile of(Path file, FileHints hints) {
    return new ImageFile(ReadErrors.explained(() -> pictures(file, hints)), hints);
  }

  /** The upright picture in grey, from 0 to 1. */
  public static Raster read(Path file, Modality modality) {
    return of(file, FileHints.NONE).grey(modality).content();
  }

  /** The upright picture for people to look at, in colour if it has any. */
  public static Picture picture(Path file, Modality modality) {
    return of(file, FileHints.NONE).picture(modality);
  }

  /** A PNG file that Tragus itself made. */
  public static Picture picture(byte[] png) {
    return new ImageFile(StillFile.pictures(png), FileHints.NONE).picture(Modality.PHOTO);
  }

  /** Whether it holds a thermal camera's raw layer. A file that cannot be read does not. */
  public static boolean isThermal(Path file) {
    try {
      return ReadErrors.explained(
          () ->
              FileFormat.of(file) == FileFormat.JPEG
                  && JpegFile.of(Files.readAllBytes(file)).isRadiometric());
    } catch (Problem _) {
      return false;
    }
  }

  /** How many pictures it holds. */
  public int count() {
    return pictures.size();
  }

  /** The same file, with its picture of this number, from 1, as the one that is read. */
  public ImageFile numbered(int number) {
    return new ImageFile(pictures, hints.withPicture(number));
  }

  public OpenedFile<Raster> grey(Modality modality) {
    return windowed((counts, notes) -> IntensityWindow.of(counts, modality, notes));
  }

  /** From 0 at one of the file's own counts to 1 at another. */
  public OpenedFile<Raster> windowed(int low, int high) {
    if (low >= high) {
      throw new Problem("A window must run from a lower count to a higher one.");
    }
    return windowed((_, _) -> new IntensityWindow(low, high));
  }

  private OpenedFile<Raster> windowed(BiFunction<RawImage, List<String>, IntensityWindow> window) {
    return ReadErrors.explained(
        () -> {
          List<String> notes = new ArrayList<>();
          RawImage counts = shown(notes);
          return new OpenedFile<>(window.apply(counts, notes).apply(counts.raster()), notes, hints);
        });
  }

  public Picture picture(Modality modality) {
    return ReadErrors.explained(
        () -> {
          List<String> notes = new ArrayList<>();
          RawImage counts = shown(notes);
          return counts.rgb() != null
              ? Picture.coloured(counts.rgb(), rgb -> 0xff000000 | (int) rgb)
              : Picture.grey(
                  IntensityWindow.of(counts, modality, notes).apply(counts.raster()), 0, 1);
        });
  }

  /** The picture as its file stores it. */
  public StoredPicture stored(List<String> notes) {
    int number = Objects.requireNonNullElse(hints.picture(), 1);
    if (number < 1 || number > count()) {
      throw new Problem(
          Problem.Code.NOT_FOUND,
          "The file has no picture " + number + ": it holds " + count() + ".");
    }
    if (count() > 1) {
      notes.add("Read picture " + number + " of the file's " + count() + ".");
    }
    StoredPicture picture = pictures.get(number - 1).get();
    notes.addAll(picture.notes());
    return picture;
  }

  private RawImage shown(List<String> notes) {
    RawImage shown = stored(notes).shown();
    int turn = Objects.requireNonNullElse(hints.turn(), 0);
    if (turn != 0) {
      notes.add(
          "It lay "
              + (turn == 180 ? "upside down" : "sideways")
              + ", and was turned "
              + turn
              + "° clockwise.");
    }
    return shown.turned(Orientation.clockwise(turn));
  }

  private static List<Supplier<StoredPicture>> pictures(Path file, FileHints hints)
      throws IOException {
    FileFormat format = FileFormat.of(file);
    if (format.isRange()) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "This is a range scan, not an image. Use the modality \"ear\".");
    }
    if (format == FileFormat.UNKNOWN) {
      throw StillFile.unknown();
    }
    byte[] content = Files.readAllBytes(file);
    if (FileFormat.of(content) != format) {
      throw new Problem(Problem.Code.UNREADABLE_FILE, "The picture is gzipped. Unpack it first.");
    }
    if (hints.usesFirstReader()) {
      return List.of(() -> asFirstRead(format, file, content));
    }
    return pictures(format, file, content);
  }

  private static List<Supplier<StoredPicture>> pictures(
      FileFormat format, Path file, byte[] content) {
    return switch (format) {
      case PDF -> PdfFile.pictures(content);
      case NIST, NIST_XML -> List.of(() -> NistRecord.face(content));
      case HEIC, AVIF -> List.of(() -> StoredPicture.of(GreyConversion.of(HeifFile.picture(file))));
      default -> StillFile.pictures(content);
    };
  }

  /** The pixels on which the landmarks of an original from the first release were placed. */
  private static StoredPicture asFirstRead(FileFormat format, Path file, byte[] content) {
    if (format == FileFormat.PDF) {
      return PdfFile.largestImage(content);
    }
    if (format == FileFormat.JPEG && !JpegFile.of(content).hasFlirLayer()) {
      return JpegFile.of(content).shown().unstretched();
    }
    return pictures(format, file, content).getFirst().get().unstretched();
  }
}
