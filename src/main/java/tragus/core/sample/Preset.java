package tragus.core.sample;

import tragus.core.Spelled;

/** Which settings a method runs with. */
public enum Preset implements Spelled {
  /** Follows the publication, and never changes. */
  PAPER,
  /** The most accurate settings known, and the default. */
  TUNED
}
