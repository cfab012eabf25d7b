package tragus.recognition.installed;

import tragus.core.sample.Modality;
import tragus.recognition.ear.EarScreening;
import tragus.recognition.ear.method.EarRecognition;
import tragus.recognition.face.direct.FaceScreening;
import tragus.recognition.face.method.FaceRecognition;
import tragus.recognition.face.network.FaceNetworkCatalogue;
import tragus.recognition.method.Locator;
import tragus.recognition.method.Matchers;
import tragus.recognition.method.MethodText;
import tragus.recognition.method.NetworkCatalogue;
import tragus.recognition.method.RecognitionMethod;
import tragus.recognition.method.Screening;
import tragus.recognition.method.Views;

/** Which method answers a probe. A new modality does not compile until it has one here. */
public final class Methods {
  private static final RecognitionMethod FACE = new FaceRecognition();
  private static final RecognitionMethod EAR = new EarRecognition();

  private Methods() {}

  public static RecognitionMethod of(Modality modality) {
    return switch (modality) {
      case PHOTO, SKETCH, THERMAL, NIR -> FACE;
      case EAR -> EAR;
    };
  }

  public static NetworkCatalogue networks() {
    return new FaceNetworkCatalogue();
  }

  public static Screening screening(Modality modality) {
    return switch (modality) {
      case PHOTO, SKETCH, THERMAL, NIR -> new FaceScreening();
      case EAR -> new EarScreening();
    };
  }

  public static Locator locator(Modality modality) {
    return of(modality).locator();
  }

  public static Matchers matchers(Modality modality) {
    return of(modality).matchers();
  }

  public static Views views(Modality modality) {
    return of(modality).views();
  }

  public static MethodText text(Modality modality) {
    return of(modality).text();
  }
}
