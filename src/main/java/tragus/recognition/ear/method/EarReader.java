package tragus.recognition.ear.method;

import java.util.List;
import java.util.Locale;
import tragus.core.Problem;
import tragus.core.sample.EarPose;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Located;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Sample;
import tragus.core.sample.Source;
import tragus.recognition.ear.locate.EarFile;
import tragus.recognition.ear.locate.EarLikeness;
import tragus.recognition.ear.locate.EarLocator;
import tragus.recognition.method.Capture;
import tragus.recognition.method.Locator;
import tragus.recognition.method.Reading;
import tragus.records.searches.Step;

/** Opens a range scan, and finds the ear in it. */
final class EarReader implements Locator {
  /** An ear that is turned further than this from upright gets a note. */
  private static final double UPRIGHT_DEGREES = 60;

  private static final double HANGING_DEGREES = 135;

  @Override
  public Capture.Scan open(Source source, List<Step> steps) {
    if (!steps.isEmpty()) {
      throw new Problem("Preparation steps are for images; a range scan is used as it is.");
    }
    var scan = EarFile.open(source.path(), source.hints());
    return new Capture.Scan(source.modality(), scan.content(), scan.notes(), scan.hints());
  }

  @Override
  public Reading locate(Source source, List<Step> steps) {
    Capture.Scan capture = open(source, steps);
    try {
      Located<EarPose> ear = EarLocator.find(capture.scan(), source.hints().side());
      return Reading.of(
          this, withTurnNoted(capture, ear.landmarks()), ear.landmarks(), ear.doubtful());
    } catch (Problem nothingFound) {
      return Reading.ofNothing(this, capture, nothingFound);
    }
  }

  @Override
  public Reading check(Capture capture, Landmarks given, boolean mend) {
    Capture noted =
        capture instanceof Capture.Scan scan && given instanceof EarPose pose
            ? withPlacingNoted(withTurnNoted(scan, pose), pose)
            : capture;
    return Reading.of(this, noted, given, isOffTheEar(capture, given));
  }

  private static Capture.Scan withTurnNoted(Capture.Scan capture, EarPose ear) {
    double turn = Math.abs(Math.IEEEremainder(ear.degrees(), 360));
    return turn > UPRIGHT_DEGREES
        ? capture.noting(
            "The ear lies %s in the scan, and was set upright. Check that it is a %s ear."
                .formatted(
                    turn > HANGING_DEGREES ? "upside down" : "on its side", ear.side().spelling()))
        : capture;
  }

  /** A search that is run again gives the place that was located, and that needs no note. */
  private static Capture.Scan withPlacingNoted(Capture.Scan capture, EarPose given) {
    RangeScan scan = capture.scan();
    try {
      EarPose found = EarLocator.find(scan, capture.hints().side()).landmarks();
      return found.equals(given)
          ? capture
          : capture.noting(
              String.format(
                  Locale.ROOT,
                  "The ear was placed by hand. Tragus itself finds a %s ear %.0f mm from there,"
                      + " turned %.0f° against it.",
                  found.side().spelling(),
                  WholeScan.spacing(scan)
                      * Math.hypot(found.column() - given.column(), found.row() - given.row()),
                  Math.abs(Math.IEEEremainder(found.degrees() - given.degrees(), 360))));
    } catch (Problem _) {
      return capture.noting("The ear was placed by hand. Tragus itself finds none in this scan.");
    }
  }

  private boolean isOffTheEar(Capture capture, Landmarks given) {
    try {
      return EarLikeness.isMisplaced((Sample.Ear) sample(capture, given));
    } catch (Problem _) {
      return true; // Whoever takes the sample is told why.
    }
  }

  @Override
  public Sample sample(Capture capture, Landmarks landmarks) {
    if (!(landmarks instanceof EarPose pose)) {
      throw new Problem("A range scan needs an ear's position, not eyes.");
    }
    RangeScan scan = ((Capture.Scan) capture).scan();
    if (!scan.z().contains(pose.column(), pose.row()) || !Double.isFinite(pose.degrees())) {
      throw new Problem(
          "The given ear lies outside the scan, which is "
              + scan.width()
              + " × "
              + scan.height()
              + " pixels.");
    }
    return new Sample.Ear(scan, pose);
  }

  /** One scan of a head is one person's, whichever ear is taken from it. */
  @Override
  public boolean distinct(Landmarks one, Landmarks other) {
    return false;
  }
}
