package tragus.ear;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import tragus.core.RangeScan;
import tragus.core.ScanHints;
import tragus.imaging.EarFinder;
import tragus.imaging.Opened;
import tragus.imaging.RangeFile;

/** Opens a range file of any kind from the side that shows its ear. */
public final class EarFile {
  private static final double AN_EAR = 0.5;
  private static final double COARSEST_MM = 2;

  private EarFile() {}

  /** Made only when it is needed, which it is not for a scanner's own files. */
  private static final class AnyTurn {
    static final Sweep SWEEP = new Sweep(180);
  }

  public static Opened<RangeScan> open(Path file, ScanHints hints) {
    return RangeFile.open(file, hints, EarFile::find);
  }

  /** Unlike the locator, this has no liking for upright ears: a mesh may lie any way. */
  private static Optional<EarFinder.Ear> find(RangeScan scan) {
    if (!(ScanGeometry.pitch(scan) <= COARSEST_MM)) {
      return Optional.empty();
    }
    Relief overview = Relief.overview(scan);
    return AnyTurn.SWEEP.peaks(overview).stream()
        .map(peak -> peak.refined(overview, Likeness.TO_RECOGNISE, 2, 1))
        .max(Comparator.comparingDouble(Placement::likeness))
        .filter(best -> best.likeness() >= AN_EAR)
        .map(best -> new EarFinder.Ear(best.side(), best.degrees(), best.likeness()));
  }
}
