package tragus.core.sample;

import java.util.ArrayList;
import java.util.List;

/**
 * How a head is turned, in degrees.
 *
 * @param yaw positive when it faces the picture's right
 * @param pitch positive when it looks up
 * @param roll positive when it leans clockwise
 */
public record HeadPose(double yaw, double pitch, double roll) {
  /** How far it looks away from the camera, in any direction. */
  public double turn() {
    return Math.hypot(yaw, pitch);
  }

  /** To the nearest five degrees, since it is no better known. */
  public String inWords() {
    List<String> parts = new ArrayList<>();
    if (Math.abs(yaw) >= 7.5) {
      parts.add(5 * Math.round(Math.abs(yaw) / 5) + (yaw > 0 ? "° right" : "° left"));
    }
    if (Math.abs(pitch) >= 7.5) {
      parts.add(5 * Math.round(Math.abs(pitch) / 5) + (pitch > 0 ? "° up" : "° down"));
    }
    return parts.isEmpty() ? "frontal" : String.join(", ", parts);
  }
}
