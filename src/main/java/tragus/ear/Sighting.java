package tragus.ear;

import java.util.Comparator;
import java.util.List;
import tragus.core.RangeScan;
import tragus.core.Raster;

/**
 * A place that looked like an ear in the overview, seen again on a finer grid and without hair.
 *
 * @param confidence up to 1; a face, a lock of hair or a rim stays below about 0.55
 */
record Sighting(Placement rough, Relief skin, double confidence) {
  /** Neither a fainter likeness nor one this far behind the best is worth a closer look. */
  private static final double FAINT = 0.52;

  private static final double FAR_BEHIND = 0.14;
  private static final double SMOOTH_CHEEK = 0.2;

  /** The likeliest places of a sweep, the most convincing first. */
  static List<Sighting> all(RangeScan scan, Sweep sweep) {
    Relief overview = Relief.overview(scan);
    List<Placement> found =
        sweep.peaks(overview).stream().map(p -> p.refined(overview, Likeness.WHOLE, 2, 1)).toList();
    double best = found.stream().mapToDouble(Placement::likeness).max().orElse(0);
    return found.stream()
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
    double anatomy =
        0.4 * rough.likeness()
            + 0.4 * Likeness.WHOLE.of(rough, skin)
            + 0.2 * Likeness.TRAGUS.of(rough, skin)
            - Math.max(0, cheekRelief(rough, skin) - SMOOTH_CHEEK);
    // A scanner's shadow can take the tragus away, so a very good likeness is enough by itself.
    return new Sighting(rough, skin, Math.max(anatomy, rough.likeness() - FAR_BEHIND));
  }

  /** The mean height or depth of the skin just in front of the tragus. */
  private static double cheekRelief(Placement ear, Relief skin) {
    double sum = 0;
    int known = 0;
    for (int up = -6; up <= 2; up += 2) {
      for (int back = -29; back <= -21; back += 2) {
        double height = skin.at(ear.sceneX(back, up), ear.sceneY(back, up));
        if (!Double.isNaN(height)) {
          sum += Math.abs(height);
          known++;
        }
      }
    }
    return sum / (known + 1);
  }

  Placement exact() {
    return rough.refined(skin, Likeness.LOWER, 1, 0.12);
  }
}
