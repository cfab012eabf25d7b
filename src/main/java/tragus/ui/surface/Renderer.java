package tragus.ui.surface;

import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.geometry.Point3D;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import tragus.vision.Picture;
import tragus.vision.ScanMesh;

/** Draws a mesh with a colour for each of its scan's pixels. Both kinds give the same picture. */
interface Renderer {
  double AMBIENT = 0.24;
  double DIFFUSE = 0.54;

  /**
   * A weaker light at the camera, which shows the shape of what the movable one leaves in shade.
   */
  double FILL = 0.3;

  /** One frame's content. */
  record RenderRequest(ScanMesh mesh, Picture colours, Surface surface, Orbit orbit) {
    PerspectiveProjection projection(double width, double height) {
      return PerspectiveProjection.of(surface, orbit, width, height);
    }

    Point3D toLight() {
      return orbit.toLight();
    }
  }

  /** Without a GPU that it trusts, JavaFX leaves a 3D scene blank and says nothing. */
  static Renderer best() {
    return Platform.isSupported(ConditionalFeature.SCENE3D)
        ? new GpuRenderer()
        : new SoftwareRenderer();
  }

  Region node();

  void draw(@Nullable RenderRequest request);
}
