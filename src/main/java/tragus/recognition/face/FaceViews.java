package tragus.recognition.face;

import tragus.core.sample.Grid;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Stage;
import tragus.core.sample.Trace;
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
