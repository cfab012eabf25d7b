package tragus.ui.compare;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Preset;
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
  /**
   * Both regions, the probe's with its distance from the candidate's, and the mean of that in mm.
   */
  record Fit(Surface probe, Surface candidate, double millimetres) {}

  static MatcherView of(Lab lab, CandidateList list, Sample probe, Sample candidate) {
    Views views = Methods.views(probe.modality());
    SampleViewer viewer = SampleViewers.of(probe.modality());
    Fit fit =
        views
            .gap(probe, candidate)
            .map(
                gap ->
                    new Fit(
                        Objects.requireNonNull(
                            viewer.region(views.stages(probe, Preset.TUNED), gap.signed())),
                        Objects.requireNonNull(
                            viewer.region(views.stages(candidate, Preset.TUNED), null)),
                        gap.millimetres()))
            .orElse(null);
    return new MatcherView(
        viewer.crop(views.stage(probe, list.method().preset(), views.crop())),
        viewer.crop(views.stage(candidate, list.method().preset(), views.crop())),
        lab.results().agreement(list, probe, candidate),
        fit);
  }
}
