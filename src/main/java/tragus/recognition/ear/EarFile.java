package tragus.recognition.ear;

import java.nio.file.Path;
import java.util.Optional;
import tragus.core.RangeScan;
import tragus.core.ScanHints;
import tragus.io.Opened;
import tragus.io.range.EarFinder;
import tragus.io.range.RangeFile;

/** Opens a range file of any kind from the side that shows its ear. */
public final class EarFile {
  private EarFile() {}

  public static Opened<RangeScan> open(Path file, ScanHints hints) {
    return RangeFile.open(file, hints, EarFile::find);
  }

  /** Unlike the locator, this has no liking for upright ears: a mesh may lie any way. */
  private static Optional<EarFinder.Ear> find(RangeScan scan) {
    return EarLocator.atAnyTurn(scan)
        .map(ear -> new EarFinder.Ear(ear.place().side(), ear.place().degrees(), ear.confidence()));
  }
}
