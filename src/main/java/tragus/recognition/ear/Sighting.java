package tragus.recognition.ear;

import java.util.Comparator;
import java.util.List;
import tragus.core.RangeScan;
import tragus.core.Raster;

/**
 * A place that looked like an ear in the overview, seen again on a finer grid and without hair.
 *
 * @param confidence up to 1; a face, a lock of hair or a collar stays below about 0.6
 */
record Sighting(Placement place, Relief skin, double confidence) {
  /** Neither a fainter likeness nor one this far behind the best is worth a closer look. */
  private static final double FAINT = 0.48;

  private static final double FAR_BEHIND = 0.16;
  private static final int CLOSER_LOOKS = 4;

  // Up to these, more is evidence for an ear or, on the cheek, no evidence against one.
  private static final double DEEP_FOLDS = 0.6;
  private static final double PLAIN_BOWL = 0.6;
  private static final double SMOOTH_CHEEK = 0.2;

  private static final double CONCHA_ALONE = 0.65;

  /** The likeliest places of a sweep, the most convincing first. */
  static List<Sighting> all(RangeScan scan, Sweep sweep) {
    Relief overview = Relief.overview(scan);
    List<Placement> found =
        sweep.peaks(overview).stream().map(p -> p.refined(overview, Likeness.WHOLE, 2, 1)).toList();
    double best = found.stream().mapToDouble(Placement::likeness).max().orElse(0);
    return Placement.bestApart(found, CLOSER_LOOKS).stream()
        .filter(place -> place.likeness() > Math.max(FAINT, best - FAR_BEHIND))
        .map(place -> of(scan, place))
        .sorted(Comparator.comparingDouble(Sighting::confidence).reversed())
        .toList();
  }

  private static Sighting of(RangeScan scan, Placement rough) {
    Patch patch = Patch.around(scan, ScanGeometry.atMillimetres(scan, rough.x(), rough.y()));
    var grid = new Lattice(rough.x() - 50, rough.y() + 50, 1, 101, 101);
    Raster depth = Gaps.bridged(patch.withoutHair().seen(Motion.NONE, grid), 3);
    Relief skin = Relief.of(grid, Gaps.smoothed(depth, 1));
    Placement ear = rough.refined(skin, Likeness.LOWER, 1, 0.5);
    double tragus = Likeness.TRAGUS.of(ear, skin);
    double bowl = Likeness.BOWL.of(ear, skin);
    double folds = Math.min(DEEP_FOLDS, meanRelief(ear, skin, 4, 4, 12, 16));
    double cheek = Math.max(0, meanRelief(ear, skin, -15, 3, 4, 5) - SMOOTH_CHEEK);
    // A curved edge passes for one part of an ear. Only an ear has them all.
    double whole =
        0.27 * rough.likeness()
            + 0.25 * ear.likeness()
            + 0.23 * Likeness.RIM.of(ear, skin)
            + 0.1 * tragus
            + 0.15 * folds
            - 0.3 * Math.max(0, PLAIN_BOWL - bowl)
            - 0.1 * cheek;
    // An ear that lies flat shows little rim, so a clear concha is enough for a doubtful find.
    double concha = 0.4 * tragus + 0.3 * bowl + 0.3 * folds - cheek - 0.07;
    return new Sighting(ear, skin, Math.max(whole, Math.min(concha, CONCHA_ALONE)));
  }

  /** The mean height or depth of the skin within an ellipse of the drawing. */
  private static double meanRelief(
      Placement ear, Relief skin, int x, int y, int across, int along) {
    double sum = 0;
    int known = 0;
    for (double u = -1; u <= 1; u += 0.25) {
      for (double v = -1; v <= 1; v += 0.25) {
        double back = x + u * across - DrawnEar.CENTRE_X;
        double up = y + v * along - DrawnEar.CENTRE_Y;
        double height = skin.at(ear.sceneX(back, up), ear.sceneY(back, up));
        if (u * u + v * v <= 1 && !Double.isNaN(height)) {
          sum += Math.abs(height);
          known++;
        }
      }
    }
    return sum / (known + 1);
  }

  Placement exact() {
    return place.inProportion(skin, Likeness.MEASURED, 2, 0.12);
  }
}
