package tragus.ui.landmarks;

import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Sample;
import tragus.recognition.installed.Methods;
import tragus.ui.surface.Surface;
import tragus.ui.viewer.ViewerImage;
import tragus.ui.words.DisplayText;

/**
 * A stored probe or gallery image as an examiner looks at it.
 *
 * @param plate a face in full, placed by its eyes; or the whole ear, lit
 * @param surface the same in 3D; null for a picture
 * @param onSurface from the plate's pixels to the surface's
 */
public record DisplayedSample(
    Sample sample,
    ViewerImage plate,
    @Nullable Surface surface,
    Affine onSurface,
    boolean synthetic,
    boolean mirrored) {
  public String stamp() {
    return DisplayText.stamp(synthetic, mirrored);
  }

  /** For the matcher's pictures, which may be mirrored where the sample is not. */
  public String matcherStamp() {
    return DisplayText.stamp(
        synthetic, mirrored || Methods.views(sample.modality()).mirrors(sample.landmarks()));
  }
}
