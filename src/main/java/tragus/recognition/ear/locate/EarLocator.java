package tragus.recognition.ear.locate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.sample.EarPose;
import tragus.core.sample.Located;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Side;
import tragus.recognition.ear.preprocess.ScanGeometry;

/**
 * Finds the ear in a range scan by its correlation with a shape template. It needs no nose and no
 * head.
 */
public final class EarLocator {
  static final double COARSEST_MM = 2;

  // Bounds on a candidate's confidence.
  private static final double AN_EAR = 0.62;
  private static final double SURELY_AN_EAR = 0.68;

  private static final double PLAUSIBLE = 0.5;

  /** An ear that hangs or lies on its side never looks this much like an upright one. */
  private static final double SURELY_UPRIGHT = 0.8;

  /** The lead that one candidate needs over another to rule it out. */
  private static final double CLEAR_LEAD = 0.05;

  /** A head that is turned away narrows its ear, and one that is turned toward us widens it. */
  private static final CoarseSearch UPRIGHT =
      new CoarseSearch(-36, 36, new double[] {0.6, 0.78, 1, 1.28});

  private EarLocator() {}

  /** Made only when it is needed, since a clear ear needs none. */
  private static final class NotUpright {
    static final CoarseSearch SEARCH = new CoarseSearch(60, 300, new double[] {0.7, 1});
  }

  /**
   * The ear's place, or a {@link Problem} that says why there is none.
   *
   * @param side null if the scan is to tell
   */
  public static Located<EarPose> find(RangeScan scan, @Nullable Side side) {
    requireDetail(scan);
    LocalRelief overview = LocalRelief.overview(scan, LocalRelief.STEP_AT_ANY_ANGLE_MM);
    List<EarCandidate> found = new ArrayList<>(EarCandidate.all(scan, overview, UPRIGHT));
    if (confidence(found) < SURELY_UPRIGHT) {
      found.addAll(EarCandidate.all(scan, overview, NotUpright.SEARCH));
    }
    if (confidence(found) < SURELY_AN_EAR) {
      requireRightSideOut(scan, confidence(found));
    }
    EarCandidate best = likeliest(found, side);
    return new Located<>(best.place().in(scan), best.confidence(), isDoubtful(best, found, side));
  }

  private static boolean isDoubtful(
      EarCandidate best, List<EarCandidate> found, @Nullable Side side) {
    return Math.min(best.confidence(), best.plausibility() + CLEAR_LEAD) < SURELY_AN_EAR
        || found.stream()
            .filter(best::differsFrom)
            // A stated side settles a close call.
            .anyMatch(
                rival ->
                    rival.confidence()
                        > best.confidence()
                            + (side == null || rival.place().side() == side
                                ? -CLEAR_LEAD
                                : CLEAR_LEAD));
  }

  private static EarCandidate likeliest(List<EarCandidate> found, @Nullable Side side) {
    Comparator<EarCandidate> byPlausibility =
        Comparator.comparingDouble(EarCandidate::plausibility);
    // An ear that is seen edge on shows that it is an ear more clearly than how it lies.
    List<EarCandidate> ears =
        found.stream()
            .filter(ear -> ear.plausibility() >= PLAUSIBLE)
            .filter(
                ear ->
                    found.stream()
                        .anyMatch(other -> other.evidence() >= AN_EAR && other.overlaps(ear)))
            .toList();
    EarCandidate best = ears.stream().max(byPlausibility).orElseThrow(EarLocator::noEar);
    if (side == null) {
      return best;
    }
    // Any ear looks somewhat like one of the other side that hangs upside down.
    return ears.stream()
        .filter(
            ear ->
                ear.place().side() == side
                    && ear.plausibility() > best.plausibility() - 2 * CLEAR_LEAD)
        .max(byPlausibility)
        .orElseThrow(() -> otherSide(side));
  }

  private static void requireRightSideOut(RangeScan scan, double asItIs) {
    var reversed = new RangeScan(scan.x(), scan.y(), scan.z().map(z -> -z));
    LocalRelief overview = LocalRelief.overview(reversed, LocalRelief.STEP_AT_ANY_ANGLE_MM);
    if (confidence(EarCandidate.all(reversed, overview, UPRIGHT))
        > Math.max(SURELY_AN_EAR, asItIs + CLEAR_LEAD)) {
      throw new Problem(
              Problem.Code.AMBIGUOUS,
              "No ear was found, but there seems to be one inside out, as if the scan's depth ran"
                  + " the other way. Say which way it grows.")
          .orInACommand("Give --depth toward or away.");
    }
  }

  private static double confidence(List<EarCandidate> found) {
    return found.stream().mapToDouble(EarCandidate::confidence).max().orElse(0);
  }

  private static void requireDetail(RangeScan scan) {
    double pitch = ScanGeometry.pitch(scan);
    if (Double.isNaN(pitch)) {
      throw new Problem(
          Problem.Code.NOTHING_LOCATED,
          "No ear was found: the scan holds next to no measured surface.");
    }
    if (pitch > COARSEST_MM) {
      throw new Problem(
          Problem.Code.NOTHING_LOCATED,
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
        Problem.Code.NOTHING_LOCATED,
        "No ear was found in the scan. It should show the side of a head, or an ear alone, clear"
            + " of hair. If it does, check its unit and depth direction, or place the ear by hand.");
  }

  private static Problem otherSide(Side said) {
    return new Problem(
        Problem.Code.NOTHING_LOCATED,
        "No "
            + said.spelling()
            + " ear was found: the scan shows one of the other side. Correct the side, or check"
            + " whether the scan was mirrored.");
  }
}
