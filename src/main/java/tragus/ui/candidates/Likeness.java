package tragus.ui.candidates;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tragus.cases.EnrolledImage;
import tragus.cases.Original;
import tragus.cases.SearchedProbe;
import tragus.cases.Step;
import tragus.core.Sample;
import tragus.core.Side;
import tragus.service.Results;
import tragus.service.WholeEar;
import tragus.ui.kit.Words;
import tragus.ui.surface.Surface;
import tragus.ui.viewer.ViewerImage;

/**
 * A stored probe or gallery image as an examiner looks at it.
 *
 * @param plate a face in full, placed by its eyes; or the whole ear, lit
 * @param surface the whole ear in 3D; null for a face
 */
public record Likeness(
    Sample sample,
    ViewerImage plate,
    @Nullable Surface surface,
    boolean synthetic,
    boolean mirrored) {
  static Likeness of(Results results, SearchedProbe probe) {
    return of(results, results.sample(probe), probe.original(), probe.steps());
  }

  public static Likeness of(Results results, EnrolledImage image) {
    return of(results, results.sample(image), image.original(), List.of());
  }

  private static Likeness of(Results results, Sample sample, Original original, List<Step> steps) {
    return switch (sample) {
      case Sample.Face face ->
          new Likeness(
              face,
              ViewerImage.photograph(results.picture(original, steps, face))
                  .alignedBy(face.landmarks()),
              null,
              original.synthetic(),
              Step.mirror(steps));
      case Sample.Ear ear -> {
        WholeEar whole = WholeEar.of(ear);
        yield new Likeness(
            ear,
            ViewerImage.relief(whole.depth(), WholeEar.PITCH),
            Surface.ofScan(whole.points(), whole.stages()),
            original.synthetic(),
            false);
      }
    };
  }

  public String stamp() {
    return Words.stamp(synthetic, mirrored);
  }

  /** For the matcher's pictures, in which every ear is cut as a left one. */
  public String matcherStamp() {
    return Words.stamp(
        synthetic,
        mirrored || (sample instanceof Sample.Ear ear && ear.landmarks().side() == Side.RIGHT));
  }
}
