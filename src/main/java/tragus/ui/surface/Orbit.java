package tragus.ui.surface;

import javafx.geometry.Point3D;

/**
 * How a surface is held and lit. Angles are in degrees; the pan is in heights of the view.
 *
 * @param yaw positive turns the near side to the right
 * @param pitch positive turns the near side down
 */
public record Orbit(
    double yaw,
    double pitch,
    double zoom,
    double panX,
    double panY,
    double lightYaw,
    double lightPitch) {
  /** From the front, lit from the upper left as people expect relief to be. */
  public static final Orbit HOME = new Orbit(0, 0, 1, 0, 0, -30, -35);

  public Orbit turned(double right, double down) {
    return new Orbit(
        yaw + right, Math.clamp(pitch + down, -90, 90), zoom, panX, panY, lightYaw, lightPitch);
  }

  Orbit panned(double right, double down) {
    return new Orbit(yaw, pitch, zoom, panX + right, panY + down, lightYaw, lightPitch);
  }

  /** Zooms about a point, given from the middle of the view. */
  Orbit zoomed(double factor, double x, double y) {
    double next = Math.clamp(zoom * factor, 0.3, 40);
    double grown = next / zoom;
    return new Orbit(
        yaw, pitch, next, x + (panX - x) * grown, y + (panY - y) * grown, lightYaw, lightPitch);
  }

  Orbit lit(double right, double down) {
    return new Orbit(
        yaw,
        pitch,
        zoom,
        panX,
        panY,
        Math.clamp(lightYaw + right, -85, 85),
        Math.clamp(lightPitch + down, -85, 85));
  }

  /** The way to the light, with X to the right, Y down and Z into the screen. */
  Point3D toLight() {
    double across = Math.toRadians(lightYaw);
    double down = Math.toRadians(lightPitch);
    return new Point3D(
        Math.sin(across) * Math.cos(down), Math.sin(down), -Math.cos(across) * Math.cos(down));
  }
}
