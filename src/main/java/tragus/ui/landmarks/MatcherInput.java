package tragus.ui.landmarks;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Stage;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.Quality;
import tragus.recognition.method.Views;
import tragus.ui.surface.Surface;
import tragus.ui.viewer.ViewerImage;

/**
 * What the matcher sees of a sample.
 *
 * @param plate the sample as it is cut for matching
 * @param region the same for the 3D viewer; null for a picture
 */
public record MatcherInput(
    Sample sample,
    Map<Stage, Raster> stages,
    List<Quality> quality,
    ViewerImage plate,
    @Nullable Surface region) {
  static MatcherInput of(SampleViewer viewer, Sample sample, Preset preset) {
    Views views = Methods.views(sample.modality());
    Map<Stage, Raster> stages = views.stages(sample, preset);
    return new MatcherInput(
        sample,
        stages,
        views.quality(sample),
        viewer.crop(Objects.requireNonNull(stages.get(views.crop()))),
        viewer.region(stages));
  }
}
