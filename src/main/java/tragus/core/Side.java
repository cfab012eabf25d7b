package tragus.core;

/** The person's own left or right. */
public enum Side implements Spelled {
  LEFT,
  RIGHT
}
