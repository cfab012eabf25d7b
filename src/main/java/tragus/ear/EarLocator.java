package tragus.ear;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tragus.core.EarPose;
import tragus.core.Located;
import tragus.core.Problem;
import tragus.core.RangeScan;
import tragus.core.Raster;
import tragus.core.Side;
import tragus.ear.ScanGeometry.Place;

/** Finds the ear in a range scan by its likeness to a drawn one. It needs no nose and no head. */
public final class EarLocator {
  /** Faces, hair and other objects stay below this likeness. */
  private static final double AN_EAR = 0.5;

  private static final double SURELY_AN_EAR = 0.62;

  /** The lead that one reading of a scan needs over another to rule it out. */
  private static final double CLEAR_LEAD = 0.08;

  private static final double COARSEST_MM = 2;
  private static final Sweep UPRIGHT = new Sweep(36);

  private EarLocator() {}

  /** Made only when it is needed, since few scans are. */
  private static final class AnyTurn {
    static final Sweep SWEEP = new Sweep(180);
  }

  /**
   * The ear's place, or a {@link Problem} that says why there is none.
   *
   * @param side null if the scan is to tell
   */
  public static Located<EarPose> find(RangeScan scan, @Nullable Side side) {
    requireDetail(scan);
    Relief overview = Relief.overview(scan);
    List<Placement> found = candidates(overview, UPRIGHT);
    if (likeness(found) < SURELY_AN_EAR + CLEAR_LEAD) {
      found = reconsidered(overview, found);
    }
    Placement rough =
        best(found.stream().filter(p -> side == null || p.side() == side).toList())
            .filter(p -> p.likeness() >= AN_EAR)
            .orElse(null);
    double rival =
        likeness(found.stream().filter(p -> rough == null || p.differsFrom(rough)).toList());
    if (rough == null || rival > rough.likeness() + CLEAR_LEAD) {
      throw side != null && rival >= AN_EAR ? otherSide(side) : noEar();
    }
    Placement ear = closely(scan, rough);
    Place canal = ScanGeometry.atMillimetres(scan, ear.canalX(), ear.canalY());
    return new Located<>(
        new EarPose(
            canal.column(), canal.row(), Math.IEEEremainder(ear.degrees(), 360), ear.side()),
        rough.likeness(),
        rough.likeness() < SURELY_AN_EAR || rival > rough.likeness() - CLEAR_LEAD);
  }

  private static List<Placement> candidates(Relief overview, Sweep sweep) {
    return sweep.peaks(overview).stream()
        .map(peak -> peak.refined(overview, Likeness.TO_RECOGNISE, 2, 1))
        .toList();
  }

  /** With no clear upright ear, the scan may lie on its side or have its depth reversed. */
  private static List<Placement> reconsidered(Relief overview, List<Placement> upright) {
    List<Placement> turned = candidates(overview, AnyTurn.SWEEP);
    double needed = Math.max(SURELY_AN_EAR, likeness(upright) + CLEAR_LEAD);
    double reversed = likeness(candidates(overview.reversed(), UPRIGHT));
    if (reversed > Math.max(needed, likeness(turned))) {
      throw new Problem(
          "No ear was found, but there is one inside out: the scan's depth runs the other way."
              + " Say which way it grows, toward the scanner or away.");
    }
    return likeness(turned) > needed ? turned : upright;
  }

  /** Refines on a finer grid and on skin alone, so that hair does not pull the ear aside. */
  private static Placement closely(RangeScan scan, Placement rough) {
    Patch patch = Patch.around(scan, ScanGeometry.atMillimetres(scan, rough.x(), rough.y()));
    var grid = new Lattice(rough.x() - 50, rough.y() + 50, 1, 101, 101);
    Raster skin = Gaps.bridged(patch.withoutHair().seen(Motion.NONE, grid), 3);
    return rough.refined(Relief.of(grid, Gaps.smoothed(skin, 1)), Likeness.TO_PLACE, 1, 0.12);
  }

  private static Optional<Placement> best(List<Placement> found) {
    return found.stream().max(Comparator.comparingDouble(Placement::likeness));
  }

  private static double likeness(List<Placement> found) {
    return best(found).map(Placement::likeness).orElse(0.0);
  }

  private static void requireDetail(RangeScan scan) {
    double pitch = ScanGeometry.pitch(scan);
    if (Double.isNaN(pitch)) {
      throw new Problem("No ear was found: the scan holds next to no measured surface.");
    }
    if (pitch > COARSEST_MM) {
      throw new Problem(
          String.format(
              Locale.ROOT,
              "No ear was found: the scan's points lie %.1f mm apart, and an ear needs %.0f mm or"
                  + " less. Check its unit and pitch, or scan from closer.",
              pitch,
              COARSEST_MM));
    }
  }

  private static Problem noEar() {
    return new Problem(
        "No ear was found in the scan. It should show the side of a head, or an ear alone, clear"
            + " of hair. If it does, check its unit and depth direction, or place the ear by hand.");
  }

  private static Problem otherSide(Side said) {
    return new Problem(
        "No "
            + said.spelling()
            + " ear was found: the scan shows one of the other side. Correct the side, or check"
            + " whether the scan was mirrored.");
  }
}
