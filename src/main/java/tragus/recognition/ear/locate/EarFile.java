package tragus.recognition.ear.locate;

import java.nio.file.Path;
import java.util.Optional;
import tragus.core.sample.FileHints;
import tragus.core.sample.RangeScan;
import tragus.io.OpenedFile;
import tragus.io.range.EarFinder;
import tragus.io.range.RangeFile;

/** Opens a range file of any kind from the side that shows its ear. */
public final class EarFile {
  private EarFile() {}

  public static OpenedFile<RangeScan> open(Path file, FileHints hints) {
    return RangeFile.open(file, hints, EarFile::find);
  }

  private static Optional<EarFinder.FoundEar> find(RangeScan scan) {
    return EarDetection.best(scan)
        .map(
            ear ->
                new EarFinder.FoundEar(
                    ear.pose().side(),
                    ear.pose().degrees(),
                    ear.confidence(),
                    ear.pose().x(),
                    ear.pose().y()));
  }
}
