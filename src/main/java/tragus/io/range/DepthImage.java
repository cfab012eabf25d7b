package tragus.io.range;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import tragus.core.Problem;
import tragus.core.sample.FileHints;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.io.MissingHints;
import tragus.io.MissingHints.Hint;
import tragus.io.SizeLimit;
import tragus.io.image.still.RawImage;
import tragus.io.image.still.StoredPicture;

/** A picture whose values are depths, on an even grid. Zero and NaN mean "not measured". */
final class DepthImage {
  private static final double FINEST_PITCH = 0.01;
  private static final double COARSEST_PITCH = 10;

  private DepthImage() {}

  static RangeScan scan(
      StoredPicture stored, FileHints hints, EarFinder finder, List<String> notes) {
    RawImage counts = stored.pixels();
    if (!counts.isDeep() || counts.coloured()) {
      throw new Problem(
          Problem.Code.UNREADABLE_FILE,
          "This is an ordinary picture, with no depths in it. A depth image has one channel of 16 bits or of floats.");
    }
    SizeLimit.RANGE_PIXELS.check(counts.raster().width(), counts.raster().height());
    Double pitch = hints.pitch();
    if (pitch == null || hints.unit() == null) {
      throw MissingHints.ask("A depth image does not say what its numbers mean.", notGiven(hints));
    }
    if (!(pitch >= FINEST_PITCH && pitch <= COARSEST_PITCH)) {
      throw MissingHints.ask("The pitch must lie between 0.01 and 10 mm.", Set.of(Hint.PITCH));
    }
    double scale = hints.unit().millimetres();
    // Missing points are marked before any stretching, which would blend them with their
    // neighbours.
    Raster measured =
        counts.raster().map(v -> v == 0 || v == counts.white() ? Double.NaN : v * scale);
    SizeLimit.RANGE_PIXELS.check(stored.width(), stored.height());
    Raster depth =
        stored
            .orientation()
            .upright(
                stored.isStretched()
                    ? measured.stretched(stored.width(), stored.height())
                    : measured);
    if (OrthographicScan.covered(depth) == 0) {
      throw new Problem(Problem.Code.UNREADABLE_FILE, "The depth image has no measured pixel.");
    }
    return towardScanner(RangeScan.onGrid(depth, pitch), hints, finder, notes);
  }

  /** A grid of points with its depth growing toward the scanner, as said or as its ear shows. */
  static RangeScan towardScanner(
      RangeScan scan, FileHints hints, EarFinder finder, List<String> notes) {
    var reversed = new RangeScan(scan.x(), scan.y(), scan.z().map(z -> -z));
    if (hints.depth() != null) {
      return hints.depth() == FileHints.Depth.TOWARD ? scan : reversed;
    }
    double lead =
        finder.find(scan).map(EarFinder.FoundEar::confidence).orElse(0.0)
            - finder.find(reversed).map(EarFinder.FoundEar::confidence).orElse(0.0);
    boolean toward = lead > 0;
    if (Math.abs(lead) < EarFinder.CLEAR_LEAD) {
      throw MissingHints.ask(
          "No clear ear shows which side of the surface is outside.", Set.of(Hint.DEPTH));
    }
    notes.add(
        "Depth taken to grow %s the scanner, since only then is there an ear."
            .formatted(toward ? "toward" : "away from"));
    return toward ? scan : reversed;
  }

  private static Set<Hint> notGiven(FileHints hints) {
    Set<Hint> missing = EnumSet.noneOf(Hint.class);
    if (hints.unit() == null) {
      missing.add(Hint.UNIT);
    }
    if (hints.depth() == null) {
      missing.add(Hint.DEPTH);
    }
    if (hints.pitch() == null) {
      missing.add(Hint.PITCH);
    }
    return missing;
  }
}
