package tragus.ui.landmarks;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Stage;
import tragus.recognition.method.Quality;
import tragus.service.Inspection;
import tragus.ui.surface.Surface;
import tragus.ui.viewer.ViewerImage;

/**
 * What the matcher sees of a sample.
 *
 * @param region an ear's region for the 3D viewer; null for a face
 */
public record MatcherInput(
    Sample sample, Map<Stage, Raster> stages, List<Quality> quality, @Nullable Surface region) {
  /** The aligned face, or the ear's region lit. */
  public ViewerImage plate() {
    Raster crop =
        Objects.requireNonNull(stages.get(region == null ? Stage.FACE_CROP : Stage.EAR_REGION));
    return region == null ? ViewerImage.grey(crop) : ViewerImage.relief(crop, Inspection.EAR_PITCH);
  }

  public static MatcherInput of(Sample sample, Preset preset) {
    Map<Stage, Raster> stages = Inspection.stages(sample, preset);
    return new MatcherInput(
        sample,
        stages,
        Quality.of(sample),
        sample instanceof Sample.Ear ? Surface.ofRegion(stages, Inspection.EAR_PITCH, null) : null);
  }
}
