package tragus.recognition.face;

import tragus.core.Spelled;

/** Which side of a comparison a face is on. */
public enum Role implements Spelled {
  PROBE,
  REFERENCE
}
