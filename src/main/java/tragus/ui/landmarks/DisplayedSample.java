package tragus.ui.landmarks;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Sample;
import tragus.core.sample.Side;
import tragus.recognition.ear.method.WholeEar;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Original;
import tragus.records.searches.SearchedProbe;
import tragus.records.searches.Step;
import tragus.search.SearchResults;
import tragus.ui.kit.DisplayText;
import tragus.ui.surface.Surface;
import tragus.ui.viewer.ViewerImage;

/**
 * A stored probe or gallery image as an examiner looks at it.
 *
 * @param plate a face in full, placed by its eyes; or the whole ear, lit
 * @param surface the whole ear in 3D; null for a face
 */
public record DisplayedSample(
    Sample sample,
    ViewerImage plate,
    @Nullable Surface surface,
    boolean synthetic,
    boolean mirrored) {
  public static DisplayedSample of(SearchResults results, SearchedProbe probe) {
    return of(results, results.sample(probe), probe.original(), probe.steps());
  }

  public static DisplayedSample of(SearchResults results, EnrolledImage image) {
    return of(results, results.sample(image), image.original(), List.of());
  }

  private static DisplayedSample of(SearchResults results, Sample sample, Original original, List<Step> steps) {
    return switch (sample) {
      case Sample.Face face ->
          new DisplayedSample(
              face,
              ViewerImage.photograph(results.picture(original, steps, face))
                  .alignedBy(face.landmarks()),
              null,
              original.synthetic(),
              Step.mirror(steps));
      case Sample.Ear ear -> {
        WholeEar whole = WholeEar.of(ear);
        yield new DisplayedSample(
            ear,
            ViewerImage.relief(whole.depth(), WholeEar.PITCH),
            Surface.ofScan(whole.points(), whole.stages()),
            original.synthetic(),
            false);
      }
    };
  }

  public String stamp() {
    return DisplayText.stamp(synthetic, mirrored);
  }

  /** For the matcher's pictures, in which every ear is cut as a left one. */
  public String matcherStamp() {
    return DisplayText.stamp(
        synthetic,
        mirrored || (sample instanceof Sample.Ear ear && ear.landmarks().side() == Side.RIGHT));
  }
}
