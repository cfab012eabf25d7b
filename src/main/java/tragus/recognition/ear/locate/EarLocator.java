package tragus.recognition.ear.locate;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.sample.EarPose;
import tragus.core.sample.Located;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Sample;
import tragus.core.sample.Side;
import tragus.recognition.ear.preprocess.ScanGeometry;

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

  /** An upside-down ear can look this much like an upright one of the other side. */
  private static final double MOST_WHEN_MISTAKEN = 0.79;

  /**
   * The lead in {@link EarLikeness} that turns an ear over, and the lead that settles it either
   * way.
   */
  private static final double LIKER = 0.06;

  private static final double CLEARLY_LIKER = 0.12;

  /**
   * Few scans hang, and a narrow ear looks fairly like one either way up. So only a clear ear is
   * turned over.
   */
  private static final double LIKE_WHEN_HANGING = 0.9;

  /** A head is seldom tilted by more degrees than this. */
  private static final double LEANING = 45;

  /** The {@link EarLikeness} that an ear needs if only a turned view shows it. */
  private static final double LIKE_WHEN_TURNED = 0.85;

  private static final double COARSEST_MM = 2;
  private static final double[] WIDTHS = {0.75, 1, 1.28};
  private static final int MOST_UPRIGHT = 36;
  private static final CoarseSearch UPRIGHT = new CoarseSearch(-MOST_UPRIGHT, MOST_UPRIGHT, WIDTHS);

  private EarLocator() {}

  /** Made only when it is needed, since few scans are. */
  private static final class AnyTurn {
    static final CoarseSearch SEARCH = new CoarseSearch(-180, 180, new double[] {1});
  }

  private static final class UpsideDown {
    static final CoarseSearch SEARCH =
        new CoarseSearch(180 - MOST_UPRIGHT, 180 + MOST_UPRIGHT, WIDTHS);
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
      return inTurnedViews(scan, side);
    }
    if (confidence(found) < MOST_WHEN_MISTAKEN
        && Math.abs(found.getFirst().pose().degrees()) < 90
        && found.getFirst().pose().side() != side) {
      return eitherWayUp(scan, found, side);
    }
    return located(scan, found, side);
  }

  private static Located<EarPose> located(
      RangeScan scan, List<EarDetection> found, @Nullable Side side) {
    EarDetection best = side == null ? likeliest(found) : ofSide(found, side);
    double rival =
        confidence(found.stream().filter(s -> s.pose().differsFrom(best.pose())).toList());
    return new Located<>(
        best.in(scan),
        best.confidence(),
        best.confidence() < Math.max(SURELY_AN_EAR, rival + CLEAR_LEAD));
  }

  /** Of detections too close to call, one that stands upright. */
  private static EarDetection likeliest(List<EarDetection> found) {
    double least = Math.max(AN_EAR, confidence(found) - CLEAR_LEAD);
    return Math.abs(found.getFirst().pose().degrees()) > 90
        ? found.getFirst()
        : found.stream()
            .filter(ear -> ear.confidence() >= least && Math.abs(ear.pose().degrees()) < LEANING)
            .findFirst()
            .orElse(found.getFirst());
  }

  private static Located<EarPose> eitherWayUp(
      RangeScan scan, List<EarDetection> upright, @Nullable Side side) {
    List<EarDetection> hanging = EarDetection.all(scan, UpsideDown.SEARCH);
    if (confidence(hanging) < Math.max(AN_EAR, confidence(upright) - TURNED_LEAD)) {
      return located(scan, upright, side);
    }
    double likeness = likeness(scan, hanging);
    double lead = likeness - likeness(scan, upright);
    boolean hangs = lead > LIKER && likeness >= LIKE_WHEN_HANGING;
    Located<EarPose> ear = located(scan, hangs ? hanging : upright, side);
    boolean settled = hangs ? lead > CLEARLY_LIKER : lead < -LIKER;
    return new Located<>(ear.landmarks(), ear.confidence(), ear.doubtful() || !settled);
  }

  private static double likeness(RangeScan scan, List<EarDetection> bestFirst) {
    try {
      return EarLikeness.of(new Sample.Ear(scan, bestFirst.getFirst().in(scan)));
    } catch (Problem _) {
      return 0; // There is too little skin there.
    }
  }

  /**
   * Several views give chance more tries, so more is asked of them, and the find stays doubtful.
   */
  private static Located<EarPose> inTurnedViews(RangeScan scan, @Nullable Side side) {
    return Parallel.map(TurnedView.of(scan), view -> inView(view, side)).stream()
        .flatMap(Optional::stream)
        .max(Comparator.comparingDouble(Located::confidence))
        .orElseThrow(EarLocator::noEar);
  }

  private static Optional<Located<EarPose>> inView(TurnedView view, @Nullable Side side) {
    try {
      return EarDetection.all(view.scan(), UPRIGHT).stream()
          .filter(ear -> ear.confidence() >= AN_EAR && (side == null || ear.pose().side() == side))
          .map(ear -> new Located<>(view.inOriginal(ear.in(view.scan())), ear.confidence(), true))
          .filter(ear -> Math.abs(ear.landmarks().degrees()) < LEANING)
          .filter(
              ear ->
                  EarLikeness.of(new Sample.Ear(view.original(), ear.landmarks()))
                      >= LIKE_WHEN_TURNED)
          .findFirst();
    } catch (Problem _) {
      return Optional.empty(); // This view shows next to nothing.
    }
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
    // A head that is turned away narrows its ear until the shape template fits it askew.
    return confidence(turned) > needed
            && (upright.isEmpty() || likeness(scan, turned) > likeness(scan, upright))
        ? turned
        : upright;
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
