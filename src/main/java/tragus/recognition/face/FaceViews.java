package tragus.recognition.face;

import tragus.core.Grid;
import tragus.core.Raster;
import tragus.core.Sample;
import tragus.core.Stage;
import tragus.core.Trace;

/** What the face matchers see. */
public final class FaceViews {
  /** The 154 overlapping patches of the aligned crop. */
  public static final Grid PATCHES = new Grid(4, 5, 32, 16, 11, 14);

  private FaceViews() {}

  /** Offers the aligned crop and its three filtered images. */
  public static void trace(Sample.Face face, Trace trace) {
    if (trace.equals(Trace.NONE)) {
      return;
    }
    Raster crop = Frame.PAPER.cut(face);
    Filtered filtered = Filtered.of(crop);
    trace.offer(Stage.FACE_CROP, () -> crop);
    trace.offer(Stage.DOG, filtered::dog);
    trace.offer(Stage.CSDN, filtered::csdn);
    trace.offer(Stage.GAUSSIAN, filtered::gaussian);
  }
}
