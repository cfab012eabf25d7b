package tragus.ui.surface;

import javafx.geometry.Point3D;

/** A straight line between two points of a surface, in millimetres. */
public record Ruler(Point3D from, Point3D to) {
  public double millimetres() {
    return from.distance(to);
  }
}
