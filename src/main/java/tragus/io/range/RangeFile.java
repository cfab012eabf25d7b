package tragus.io.range;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tragus.core.Problem;
import tragus.core.sample.FileHints;
import tragus.core.sample.RangeScan;
import tragus.io.FileFormat;
import tragus.io.OpenedFile;
import tragus.io.ReadErrors;
import tragus.io.Tokenizer;
import tragus.io.image.ImageFile;

/**
 * Reads a range scan, depth image, mesh or point cloud by its content, whatever the file is called.
 * A {@link Problem} leaves naming the file to the caller, and may have {@link MissingHints}.
 */
public final class RangeFile {
  private RangeFile() {}

  public static OpenedFile<RangeScan> open(Path file, FileHints hints, EarFinder finder) {
    List<String> notes = new ArrayList<>();
    return ReadErrors.explained(() -> scan(file, hints, finder, notes));
  }

  /**
   * Whether the first bytes are those of a scan, mesh or point cloud. A depth image looks like any
   * other image, so only the user can declare one.
   */
  public static boolean recognises(Path file) {
    try {
      return ReadErrors.explained(() -> FileFormat.of(file)).isRange();
    } catch (Problem _) {
      return false;
    }
  }

  private static OpenedFile<RangeScan> scan(
      Path file, FileHints hints, EarFinder finder, List<String> notes) throws IOException {
    FileFormat format = FileFormat.of(file);
    if (format == FileFormat.UNKNOWN) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "This is not a range file that Tragus reads: .abs, PLY, OBJ, STL, glTF, PCD, XYZ, or depth as PNG or TIFF.");
    }
    if (!format.isRange()) {
      return new OpenedFile<>(
          DepthImage.scan(ImageFile.of(file, hints).stored(notes), hints, finder, notes),
          notes,
          hints);
    }
    try (InputStream in = FileFormat.open(file)) {
      return format == FileFormat.ABS
          ? new OpenedFile<>(AbsScan.read(new Tokenizer(in), hints, finder, notes), notes, hints)
          : MeshScan.of(MeshFile.read(format, in, hints, notes), hints, finder, notes);
    }
  }
}
