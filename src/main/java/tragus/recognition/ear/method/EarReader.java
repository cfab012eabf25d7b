package tragus.recognition.ear.method;

import java.util.List;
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
  @Override
  public Capture open(Source source, List<Step> steps) {
    if (!steps.isEmpty()) {
      throw new Problem("Preparation steps are for images; a range scan is used as it is.");
    }
    var scan = EarFile.open(source.path(), source.hints());
    return new Capture.Scan(source.modality(), scan.content(), scan.notes(), scan.hints());
  }

  @Override
  public Reading locate(Source source, List<Step> steps) {
    Capture capture = open(source, steps);
    try {
      Located<EarPose> ear =
          EarLocator.find(((Capture.Scan) capture).scan(), source.hints().side());
      return Reading.of(this, capture, ear.landmarks(), ear.doubtful());
    } catch (Problem nothingFound) {
      return Reading.ofNothing(this, capture, nothingFound);
    }
  }

  @Override
  public Reading check(Capture capture, Landmarks given, boolean mend) {
    return Reading.of(this, capture, given, isOffTheEar(capture, given));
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
