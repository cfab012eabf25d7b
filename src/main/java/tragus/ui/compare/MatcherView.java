package tragus.ui.compare;

import org.jspecify.annotations.Nullable;
import tragus.core.sample.Sample;
import tragus.lab.Lab;
import tragus.recognition.Agreement;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.Views;
import tragus.records.searches.CandidateList;
import tragus.ui.landmarks.SampleViewer;
import tragus.ui.methods.SampleViewers;
import tragus.ui.surface.Surface;
import tragus.ui.viewer.ViewerImage;

/**
 * Two samples as the list's method sees them, and where it finds them alike.
 *
 * @param fit how two ears lie on one another; null for faces
 */
record MatcherView(
    ViewerImage probe, ViewerImage candidate, Agreement agreement, @Nullable Fit fit) {
  /** Both whole ears in one frame, each with its distance from the other. */
  record Fit(Surface probe, Surface candidate, Views.Gap gap) {
    static Fit of(Views.Gap gap) {
      Surface probe = Surface.of(gap.pair().probe());
      return new Fit(probe, Surface.of(gap.pair().reference()).framedAs(probe), gap);
    }
  }

  static MatcherView of(Lab lab, CandidateList list, Sample probe, Sample candidate) {
    Views views = Methods.views(probe.modality());
    SampleViewer viewer = SampleViewers.of(probe.modality());
    Fit fit = views.gap(probe, candidate).map(Fit::of).orElse(null);
    return new MatcherView(
        viewer.crop(views.stage(probe, list.method().preset(), views.crop())),
        viewer.crop(views.stage(candidate, list.method().preset(), views.crop())),
        lab.results().agreement(list, probe, candidate),
        fit);
  }
}
