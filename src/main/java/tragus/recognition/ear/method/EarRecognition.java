package tragus.recognition.ear.method;

import tragus.recognition.method.Locator;
import tragus.recognition.method.Matchers;
import tragus.recognition.method.MethodText;
import tragus.recognition.method.RecognitionMethod;
import tragus.recognition.method.Views;

/** Compares a 3D scan of an ear with other scans. */
public record EarRecognition(Locator locator, Matchers matchers, Views views, MethodText text)
    implements RecognitionMethod {
  public EarRecognition() {
    this(new EarReader(), new EarMatcherChoice(), new EarPictures(), new EarText());
  }
}
