package tragus.io.range;

import java.nio.file.Path;
import java.util.Optional;
import tragus.core.sample.FileHints;
import tragus.core.sample.RangeScan;

/** Reads a range file as it lies, with no search for the side that shows an ear. */
public final class RangeFiles {
  static final EarFinder NO_EAR = _ -> Optional.empty();

  private RangeFiles() {}

  public static RangeScan read(Path file, FileHints hints) {
    return RangeFile.open(file, hints, NO_EAR).content();
  }
}
