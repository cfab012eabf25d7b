package tragus.recognition.method;

/** One way of recognising people, such as by face or by ear. Nothing above it asks which it is. */
public interface RecognitionMethod {
  Locator locator();

  Matchers matchers();

  Views views();

  MethodText text();
}
