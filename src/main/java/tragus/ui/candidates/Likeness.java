package tragus.ui.candidates;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tragus.cases.Original;
import tragus.cases.Step;
import tragus.core.Preset;
import tragus.core.Sample;
import tragus.core.Side;
import tragus.core.Stage;
import tragus.service.Inspection;
import tragus.ui.kit.Words;
import tragus.ui.surface.Surface;
import tragus.ui.viewer.Plate;

/**
 * A stored probe or gallery image as an examiner looks at it.
 *
 * @param plate a face in full, placed by its eyes; or an ear's region, lit
 * @param surface an ear's region in 3D; null for a face
 */
public record Likeness(Sample sample, Plate plate, @Nullable Surface surface, String stamp) {
  public static Likeness of(Sample sample, Original original, List<Step> steps) {
    String stamp = Words.stamp(original.synthetic(), Step.mirror(steps) || isMirrored(sample));
    if (sample instanceof Sample.Face face) {
      return new Likeness(
          sample, Plate.grey(face.image()).alignedBy(face.landmarks()), null, stamp);
    }
    var stages = Inspection.stages(sample, Preset.TUNED);
    return new Likeness(
        sample,
        Plate.relief(Objects.requireNonNull(stages.get(Stage.EAR_REGION)), Inspection.EAR_PITCH),
        Surface.ofRegion(stages, Inspection.EAR_PITCH, null),
        stamp);
  }

  /** Every region is cut as a left ear. */
  private static boolean isMirrored(Sample sample) {
    return sample instanceof Sample.Ear ear && ear.landmarks().side() == Side.RIGHT;
  }
}
