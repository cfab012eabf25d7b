package tragus.recognition.ear.locate;

import java.util.List;
import java.util.Optional;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.sample.RangeScan;
import tragus.recognition.ear.preprocess.ScanGeometry;
import tragus.recognition.ear.preprocess.ScanPatch;
import tragus.recognition.ear.region.EarPlace;
import tragus.recognition.ear.region.NormalisedEar;

/**
 * A peak of the coarse search, checked and placed again in 3D.
 *
 * @param confidence up to 1; a face, a lock of hair or a collar stays below about 0.6
 * @param fromBehind as in {@link LevelledFit#fromBehind}
 */
record EarCandidate(EarPlace place, double confidence, double fromBehind) {
  /** The confidence that an ear loses when it is scanned from behind. */
  private static final double HIDDEN_BY_ITS_RIM = 0.07;

  /** Neither a lower correlation nor one this far behind the best is worth a closer look. */
  private static final double FAINT = 0.42;

  private static final double FAR_BEHIND = 0.2;
  private static final int MOST_CHECKED = 5;

  /** The share of the confidence that comes from the scan as it was taken. */
  private static final double UNLEVELLED = 0.2;

  /** A head is seldom tilted by more degrees than this against the scanner's nearest edge. */
  private static final double USUAL_TILT = 25;

  private static final double A_DEGREE_BEYOND = 0.006;

  /**
   * Few scans hang or lie on their side, and a faint ear looks fairly like one either way up. So
   * such an ear loses this share of what it lacks to a perfect one.
   */
  private static final double NOT_UPRIGHT = 0.8;

  private static final double PERFECT = 0.84;

  /** The best peaks of a coarse search. */
  static List<EarCandidate> all(RangeScan scan, LocalRelief overview, CoarseSearch search) {
    List<TemplatePose> peaks = search.best(overview, MOST_CHECKED, FAINT, FAR_BEHIND);
    return Parallel.map(peaks, rough -> checked(scan, rough)).stream()
        .flatMap(Optional::stream)
        .toList();
  }

  private static Optional<EarCandidate> checked(RangeScan scan, TemplatePose rough) {
    try {
      ScanPatch skin =
          ScanPatch.around(scan, ScanGeometry.atMillimetres(scan, rough.x(), rough.y()))
              .withoutHair();
      var place = new EarPlace(rough.canalX(), rough.canalY(), rough.degrees(), rough.side());
      LevelledFit first =
          LevelledFit.of(NormalisedEar.of(skin, place), rough.height(), rough.height());
      // The levelling depends on the place, so both are done again from the better one.
      EarPlace better = first.corrected(place);
      LevelledFit second =
          LevelledFit.of(
              NormalisedEar.of(skin, better), first.pose().height(), first.pose().width());
      return Optional.of(
          new EarCandidate(
              second.corrected(better),
              UNLEVELLED * rough.correlation() + (1 - UNLEVELLED) * second.likeness(),
              second.fromBehind()));
    } catch (Problem _) {
      return Optional.empty(); // The template settled on hair, or on the rim of a hole.
    }
  }

  /** The confidence, with allowance for what the scanner could not see. */
  double evidence() {
    return confidence + HIDDEN_BY_ITS_RIM * fromBehind;
  }

  /** The evidence, less something for lying as few ears do. */
  double plausibility() {
    double tilt = Math.abs(Math.IEEEremainder(place.degrees(), 90));
    return evidence()
        - A_DEGREE_BEYOND * Math.max(0, tilt - USUAL_TILT)
        - (Math.abs(place.degrees()) > 45 ? NOT_UPRIGHT * Math.max(0, PERFECT - confidence) : 0);
  }

  /** Whether they cover the same part of the scan, whichever way each of them lies. */
  boolean overlaps(EarCandidate other) {
    return millimetresFrom(other) < 30;
  }

  /** Whether they are different ears, and not one found twice. */
  boolean differsFrom(EarCandidate other) {
    return place.side() != other.place.side()
        || millimetresFrom(other) > TemplatePose.ONE_EAR_MM
        || Math.abs(Math.IEEEremainder(place.degrees() - other.place.degrees(), 360)) > 45;
  }

  private double millimetresFrom(EarCandidate other) {
    return Math.hypot(place.x() - other.place.x(), place.y() - other.place.y());
  }
}
