package tragus.recognition.face;

import tragus.core.Spelled;

/** Which side of a comparison a face is on. */
enum Role implements Spelled {
  PROBE,
  REFERENCE
}
