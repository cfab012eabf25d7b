package tragus.ui.surface;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Point3D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import javafx.scene.transform.Rotate;
import tragus.core.sample.Raster;
import tragus.ui.viewer.OverlayGraphics;
import tragus.vision.Mesh;
import tragus.vision.Vector3;

/**
 * Where a plane cuts a surface. The plane holds a ruler's line and the direction in which the
 * surface was scanned.
 *
 * @param along the plane's level direction, of unit length
 */
record CrossSection(Point3D origin, Point3D along, List<Piece> pieces) {
  static final CrossSection NONE = new CrossSection(Point3D.ZERO, Rotate.X_AXIS, List.of());

  /**
   * The cut through one triangle.
   *
   * @param compared false on hair, away from the ear, and where the other scan has a gap
   */
  record Piece(Point3D from, Point3D to, boolean compared) {}

  static CrossSection of(Surface surface, Ruler line) {
    Point3D run = line.to().subtract(line.from());
    Point3D along = new Point3D(run.getX(), run.getY(), 0).normalize();
    Point3D normal = along.crossProduct(Rotate.Z_AXIS);
    Mesh mesh = surface.fine.geometry();
    int[] corners = mesh.corners();
    Raster distance = surface.distance;
    List<Piece> pieces = new ArrayList<>();
    List<Point3D> crossings = new ArrayList<>();
    for (int i = 0; i < corners.length; i++) {
      Point3D start = point(mesh, corners[i]);
      Point3D end = point(mesh, corners[i % 3 == 2 ? i - 2 : i + 1]);
      double before = start.subtract(line.from()).dotProduct(normal);
      double after = end.subtract(line.from()).dotProduct(normal);
      if (before < 0 != after < 0) {
        crossings.add(start.interpolate(end, before / (before - after)));
      }
      // The plane crosses two sides of a triangle, or none.
      if (crossings.size() == 2) {
        int pixel = surface.fine.pixels()[corners[i]];
        boolean compared = distance == null || !Float.isNaN(distance.values()[pixel]);
        pieces.add(new Piece(crossings.getFirst(), crossings.getLast(), compared));
        crossings.clear();
      }
    }
    return new CrossSection(line.from(), along, pieces);
  }

  /** Level through the middle of a surface, where an ear has its concha. */
  static Ruler across(Surface surface) {
    Point3D start = surface.centre.subtract(surface.halfWidth, 0, 0);
    return new Ruler(start, start.add(2 * surface.halfWidth, 0, 0));
  }

  /** A point within the plane: millimetres along it, and height. */
  Point2D flat(Point3D point) {
    Point3D from = point.subtract(origin);
    return new Point2D(from.dotProduct(along), from.getZ());
  }

  Stream<Point3D> points() {
    return pieces.stream().flatMap(piece -> Stream.of(piece.from, piece.to));
  }

  /** Draws the cut, faintly where it was not compared. */
  void paint(GraphicsContext g, Color colour, Function<Point3D, Point2D> toScreen) {
    for (Piece piece : pieces) {
      Point2D from = toScreen.apply(piece.from);
      Point2D to = toScreen.apply(piece.to);
      g.setStroke(piece.compared ? colour : colour.deriveColor(0, 0.5, 0.5, 1));
      g.strokeLine(from.getX(), from.getY(), to.getX(), to.getY());
    }
  }

  /** Letters its two ends, by which the plot is found on the surface. */
  void letter(OverlayGraphics pen, Function<Point3D, Point2D> toScreen) {
    Comparator<Point3D> order = Comparator.comparingDouble(point -> flat(point).getX());
    Function<Point3D, Point2D> above = toScreen.andThen(end -> end.add(-16, -12));
    points().min(order).map(above).ifPresent(end -> pen.label(end, "A", TextAlignment.LEFT));
    points().max(order).map(above).ifPresent(end -> pen.label(end, "B", TextAlignment.LEFT));
  }

  private static Point3D point(Mesh mesh, int number) {
    Vector3 point = mesh.point(number);
    return new Point3D(point.x(), point.y(), point.z());
  }
}
