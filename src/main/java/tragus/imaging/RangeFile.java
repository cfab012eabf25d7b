package tragus.imaging;

import java.io.InputStream;
import java.nio.file.Path;
import tragus.core.Problem;
import tragus.core.RangeScan;
import tragus.core.ScanHints;

/** Reads a range scan by its content, whatever the file is called. */
public final class RangeFile {
  private RangeFile() {}

  /** A {@link Problem} leaves naming the file to the caller. */
  public static RangeScan read(Path file, ScanHints hints) {
    return Refusals.explained(
        () -> {
          if (Format.of(file) != Format.ABS) {
            throw new Problem("This is not a range scan that Tragus can read.");
          }
          try (InputStream in = Format.open(file)) {
            return AbsScan.read(new Words(in));
          }
        });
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
}
