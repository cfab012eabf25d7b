package tragus.recognition.face.align;

/**
 * The ways in which two aligned pictures of one head differ most. The eyes may be marked or drawn a
 * little off, and the head may be turned. Lengths are in eye distances, for a usual amount of each.
 */
public enum HeadMotion {
  RISE,
  GROWTH,
  /** Taller and narrower. */
  STRETCH,
  NOD,
  SLIDE,
  ROLL,
  TURN;

  /** Whether it looks the same in a mirror. The others change their sign. */
  public boolean symmetric() {
    return this != SLIDE && this != ROLL && this != TURN;
  }

  /** How far it moves a place of a {@link FaceCrop} to the right. */
  public double across(double x, double y) {
    return switch (this) {
      case RISE, NOD -> 0;
      case GROWTH -> 0.07 * x;
      case STRETCH -> -0.05 * x;
      case SLIDE -> 0.05;
      case ROLL -> -0.07 * y;
      case TURN -> 0.15 * GenericHead.depth(x, y);
    };
  }

  public double down(double x, double y) {
    return switch (this) {
      case SLIDE, TURN -> 0;
      case RISE -> -0.05;
      case GROWTH -> 0.07 * y;
      case STRETCH -> 0.05 * y;
      case NOD -> 0.12 * GenericHead.depth(x, y);
      case ROLL -> 0.07 * x;
    };
  }
}
