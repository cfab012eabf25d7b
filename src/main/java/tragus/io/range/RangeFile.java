package tragus.io.range;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tragus.core.Problem;
import tragus.core.RangeScan;
import tragus.core.ScanHints;
import tragus.io.Format;
import tragus.io.Opened;
import tragus.io.Refusals;
import tragus.io.Tokenizer;
import tragus.io.image.ImageFile;

/**
 * Reads a range scan, depth image, mesh or point cloud by its content, whatever the file is called.
 * A {@link Problem} leaves naming the file to the caller, and may have {@link MissingHints}.
 */
public final class RangeFile {
  private RangeFile() {}

  /** The file as it lies, with no search for the side that shows an ear. */
  public static RangeScan read(Path file, ScanHints hints) {
    return open(file, hints, EarFinder.NONE).content();
  }

  public static Opened<RangeScan> open(Path file, ScanHints hints, EarFinder finder) {
    List<String> notes = new ArrayList<>();
    return Refusals.explained(() -> new Opened<>(scan(file, hints, finder, notes), notes));
  }

  /**
   * Whether the first bytes are those of a scan, mesh or point cloud. A depth image looks like any
   * other image, so only the user can declare one.
   */
  public static boolean recognises(Path file) {
    try {
      return Refusals.explained(() -> Format.of(file)).isRange();
    } catch (Problem _) {
      return false;
    }
  }

  private static RangeScan scan(Path file, ScanHints hints, EarFinder finder, List<String> notes)
      throws IOException {
    Format format = Format.of(file);
    if (format == Format.UNKNOWN) {
      throw new Problem(
          "This is not a range file that Tragus reads: .abs, PLY, OBJ, STL, XYZ, or depth as PNG or TIFF.");
    }
    if (!format.isRange()) {
      return DepthImage.scan(ImageFile.counts(file, notes), hints, finder, notes);
    }
    try (InputStream in = Format.open(file)) {
      var words = new Tokenizer(in);
      return format == Format.ABS
          ? AbsScan.read(words, hints, finder, notes)
          : new MeshScan(MeshFile.read(format, words, notes), hints, notes).draw(finder);
    }
  }
}
