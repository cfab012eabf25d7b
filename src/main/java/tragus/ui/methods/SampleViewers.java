package tragus.ui.methods;

import tragus.core.sample.Modality;
import tragus.ui.ear.EarViewer;
import tragus.ui.face.FaceViewer;
import tragus.ui.landmarks.SampleViewer;

/** Which viewers show a modality. A new one does not compile until it has some here. */
public final class SampleViewers {
  private static final SampleViewer FACE = new FaceViewer();
  private static final SampleViewer EAR = new EarViewer();

  private SampleViewers() {}

  public static SampleViewer of(Modality modality) {
    return switch (modality) {
      case PHOTO, SKETCH, THERMAL, NIR -> FACE;
      case EAR -> EAR;
    };
  }
}
