package tragus.recognition.face.tuned;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tragus.recognition.Archive;
import tragus.recognition.face.FaceMatcher;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.features.Patches;
import tragus.recognition.face.features.Strokes;
import tragus.recognition.face.training.ModelHeader;
import tragus.recognition.face.training.TrainedModel;

/**
 * The tuned preset's model. It holds means, scatters and discriminants, each a sum over all its
 * training faces, and no face's own descriptors.
 */
public final class TunedModel implements TrainedModel {
  private final Archive archive;
  private final ModelHeader header;
  private final Subspaces subspaces;

  public TunedModel(Archive archive) {
    this.archive = archive;
    header = ModelHeader.in(archive);
    subspaces = Subspaces.in(archive);
  }

  @Override
  public Archive archive() {
    return archive;
  }

  @Override
  public ModelHeader header() {
    return header;
  }

  /**
   * Those that lie on the head; the bags of the inner face are finer than the grid that is shown.
   */
  @Override
  public List<int[]> bags() {
    return PrototypeSubspace.bags().stream()
        .map(
            bag ->
                IntStream.range(0, Patches.GRID.cells())
                    .filter(
                        shown ->
                            Arrays.binarySearch(bag, PatchSet.holding(Strokes.patchUnder(shown)))
                                >= 0)
                    .toArray())
        .filter(shown -> shown.length > 0)
        .toList();
  }

  @Override
  public FaceMatcher matcher(FaceMethod method) {
    return new TunedMatcher(this, method);
  }

  Subspaces subspaces() {
    return subspaces;
  }
}
