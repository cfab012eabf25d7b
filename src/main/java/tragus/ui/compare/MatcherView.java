package tragus.ui.compare;

import org.jspecify.annotations.Nullable;
import tragus.core.sample.Preset;
import tragus.core.sample.Sample;
import tragus.core.sample.Stage;
import tragus.lab.Lab;
import tragus.recognition.Agreement;
import tragus.records.searches.CandidateList;
import tragus.service.Inspection;
import tragus.ui.surface.Surface;
import tragus.ui.viewer.ViewerImage;

/**
 * Two samples as the list's method sees them, and where it finds them alike.
 *
 * @param fit how two ears lie on one another; null for faces
 */
record MatcherView(
    ViewerImage probe, ViewerImage candidate, Agreement agreement, @Nullable Fit fit) {
  /**
   * Both regions, the probe's with its distance from the candidate's, and the mean of that in mm.
   */
  record Fit(Surface probe, Surface candidate, double millimetres) {}

  static MatcherView of(Lab lab, CandidateList list, Sample probe, Sample candidate) {
    Fit fit = null;
    if (probe instanceof Sample.Ear mine && candidate instanceof Sample.Ear theirs) {
      Inspection.Distance distance = Inspection.distance(mine, theirs);
      fit =
          new Fit(
              Surface.ofRegion(
                  Inspection.stages(mine, Preset.TUNED), Inspection.EAR_PITCH, distance.signed()),
              Surface.ofRegion(Inspection.stages(theirs, Preset.TUNED), Inspection.EAR_PITCH, null),
              distance.millimetres());
    }
    return new MatcherView(
        plate(list, probe),
        plate(list, candidate),
        lab.results().agreement(list, probe, candidate),
        fit);
  }

  private static ViewerImage plate(CandidateList list, Sample sample) {
    return sample instanceof Sample.Face
        ? ViewerImage.grey(Inspection.stage(sample, list.method().preset(), Stage.FACE_CROP))
        : ViewerImage.relief(
            Inspection.stage(sample, list.method().preset(), Stage.EAR_REGION),
            Inspection.EAR_PITCH);
  }
}
