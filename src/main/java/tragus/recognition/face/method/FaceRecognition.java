package tragus.recognition.face.method;

import tragus.recognition.face.network.FaceNetworks;
import tragus.recognition.method.Locator;
import tragus.recognition.method.Matchers;
import tragus.recognition.method.MethodText;
import tragus.recognition.method.RecognitionMethod;
import tragus.recognition.method.Views;

/** Compares a sketch, thermal, near-infrared or ordinary picture of a face with photos. */
public record FaceRecognition(Locator locator, Matchers matchers, Views views, MethodText text)
    implements RecognitionMethod {
  public FaceRecognition() {
    this(new FaceReader(FaceNetworks.NONE), new FaceMatchers(), new FacePictures(), new FaceText());
  }
}
