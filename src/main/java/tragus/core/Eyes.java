package tragus.core;

/** The centres of both eyes in an upright image. "Left" is the image's left. */
public record Eyes(double leftX, double leftY, double rightX, double rightY) implements Landmarks {
  public double distance() {
    return Math.hypot(rightX - leftX, rightY - leftY);
  }
}
