package tragus.core.sample;

import tragus.core.Spelled;

/** The person's own left or right. */
public enum Side implements Spelled {
  LEFT,
  RIGHT
}
