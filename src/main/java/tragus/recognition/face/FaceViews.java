package tragus.recognition.face;

import tragus.core.Grid;
import tragus.core.Raster;
import tragus.core.Sample;
import tragus.core.Stage;
import tragus.core.Trace;
import tragus.recognition.face.align.FaceAlignment;
import tragus.recognition.face.features.FilteredFace;
import tragus.recognition.face.features.Patches;

/** What the face matchers see. */
public final class FaceViews {
  /** The 154 overlapping patches of the aligned crop. */
  public static final Grid PATCHES = Patches.GRID;

  private FaceViews() {}

  /** Offers the aligned crop and its three filtered images. */
  public static void trace(Sample.Face face, Trace trace) {
    if (trace.equals(Trace.NONE)) {
      return;
    }
    Raster crop = FaceAlignment.PAPER.cut(face);
    FilteredFace filtered = FilteredFace.of(crop);
    trace.offer(Stage.FACE_CROP, () -> crop);
    trace.offer(Stage.DOG, filtered::dog);
    trace.offer(Stage.CSDN, filtered::csdn);
    trace.offer(Stage.GAUSSIAN, filtered::gaussian);
  }
}
