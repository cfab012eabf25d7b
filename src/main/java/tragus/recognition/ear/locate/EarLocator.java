package tragus.recognition.ear.locate;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.sample.EarPose;
import tragus.core.sample.Located;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Side;
import tragus.recognition.ear.preprocess.ScanGeometry;
import tragus.recognition.ear.preprocess.ScanGeometry.ScanPoint;

/**
 * Finds the ear in a range scan by its correlation with a shape template. It needs no nose and no
 * head.
 */
public final class EarLocator {
  // Bounds on a detection's confidence.
  private static final double AN_EAR = 0.61;
  private static final double SURELY_AN_EAR = 0.66;
  private static final double SURELY_UPRIGHT = 0.74;

  /** The lead that one detection needs over another to rule it out. */
  private static final double CLEAR_LEAD = 0.04;

  /**
   * More is asked of a scan that is not upright: an ear under hair can pass for one upside down.
   */
  private static final double TURNED_LEAD = 0.07;

  private static final double COARSEST_MM = 2;
  private static final CoarseSearch UPRIGHT = new CoarseSearch(36, 0.75, 1, 1.28);

  private EarLocator() {}

  /** Made only when it is needed, since few scans are. */
  private static final class AnyTurn {
    static final CoarseSearch SEARCH = new CoarseSearch(180, 1);
  }

  /**
   * The ear's place, or a {@link Problem} that says why there is none.
   *
   * @param side null if the scan is to tell
   */
  public static Located<EarPose> find(RangeScan scan, @Nullable Side side) {
    requireDetail(scan);
    List<EarDetection> found = EarDetection.all(scan, UPRIGHT);
    if (confidence(found) < SURELY_UPRIGHT) {
      found = reconsidered(scan, found);
    }
    if (confidence(found) < AN_EAR) {
      throw noEar();
    }
    EarDetection best = side == null ? found.getFirst() : ofSide(found, side);
    double rival =
        confidence(found.stream().filter(s -> s.pose().differsFrom(best.pose())).toList());
    TemplatePose ear = best.exact();
    ScanPoint canal = ScanGeometry.atMillimetres(scan, ear.canalX(), ear.canalY());
    return new Located<>(
        new EarPose(
            Math.clamp(canal.column(), 0, scan.width() - 1),
            Math.clamp(canal.row(), 0, scan.height() - 1),
            Math.IEEEremainder(ear.degrees(), 360),
            ear.side()),
        best.confidence(),
        best.confidence() < Math.max(SURELY_AN_EAR, rival + CLEAR_LEAD));
  }

  /** The most convincing ear, however it is turned. */
  static Optional<EarDetection> atAnyTurn(RangeScan scan) {
    List<EarDetection> found =
        ScanGeometry.pitch(scan) <= COARSEST_MM
            ? EarDetection.all(scan, AnyTurn.SEARCH)
            : List.of();
    return found.stream().findFirst().filter(best -> best.confidence() >= AN_EAR);
  }

  /** With no clear upright ear, the scan may lie on its side or have its depth reversed. */
  private static List<EarDetection> reconsidered(RangeScan scan, List<EarDetection> upright) {
    List<EarDetection> turned = EarDetection.all(scan, AnyTurn.SEARCH);
    double needed = Math.max(SURELY_AN_EAR, confidence(upright) + TURNED_LEAD);
    if (confidence(upright) < SURELY_AN_EAR) {
      var reversed = new RangeScan(scan.x(), scan.y(), scan.z().map(z -> -z));
      if (confidence(EarDetection.all(reversed, UPRIGHT)) > Math.max(needed, confidence(turned))) {
        throw new Problem(
                Problem.Code.AMBIGUOUS,
                "No ear was found, but there seems to be one inside out, as if the scan's depth ran"
                    + " the other way. Say which way it grows.")
            .orInACommand("Give --depth toward or away.");
      }
    }
    return confidence(turned) > needed ? turned : upright;
  }

  private static EarDetection ofSide(List<EarDetection> found, Side side) {
    return found.stream()
        .filter(detection -> detection.pose().side() == side && detection.confidence() >= AN_EAR)
        .findFirst()
        .orElseThrow(() -> otherSide(side));
  }

  private static double confidence(List<EarDetection> bestFirst) {
    return bestFirst.isEmpty() ? 0 : bestFirst.getFirst().confidence();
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
