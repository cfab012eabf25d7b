package tragus.core.sample;

/** The centres of both eyes in an upright image. "Left" is the image's left. */
public record Eyes(double leftX, double leftY, double rightX, double rightY) implements Landmarks {
  public double distance() {
    return Math.hypot(rightX - leftX, rightY - leftY);
  }

  /** Many labs mean the person's own left, which would turn the face upside down. */
  public Eyes inImageOrder() {
    return leftX > rightX
        ? new Eyes(
            /* leftX= */ rightX, /* leftY= */ rightY, /* rightX= */ leftX, /* rightY= */ leftY)
        : this;
  }
}
