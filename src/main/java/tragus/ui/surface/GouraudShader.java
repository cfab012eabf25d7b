package tragus.ui.surface;

import javafx.geometry.Point3D;
import javafx.scene.transform.Affine;
import tragus.vision.Mesh;
import tragus.vision.Picture;
import tragus.vision.Rasteriser;
import tragus.vision.Vector3;

/** Draws a mesh on the processor, blending colours that were lit at the vertices. */
final class GouraudShader {
  private GouraudShader() {}

  /** The picture is clear where there is no surface. */
  static Picture draw(Renderer.RenderRequest request, int width, int height) {
    PerspectiveProjection projection = request.projection(width, height);
    Mesh mesh = request.mesh().geometry();
    // The centre of the screen's first pixel is the rasteriser's origin.
    Vector3[] screen = projection.project(mesh, 0.5, 0.5);
    float[] lit = lit(request, projection.view());
    int[] argb = new int[width * height];
    var rasteriser = new Rasteriser(width, height);
    int[] corners = mesh.corners();
    for (int i = 0; i < corners.length; i += 3) {
      int a = corners[i];
      int b = corners[i + 1];
      int c = corners[i + 2];
      rasteriser.fill(
          screen[a],
          screen[b],
          screen[c],
          (pixel, ofB, ofC) -> {
            int colour = 0xff;
            for (int channel = 0; channel < 3; channel++) {
              double value =
                  (1 - ofB - ofC) * lit[3 * a + channel]
                      + ofB * lit[3 * b + channel]
                      + ofC * lit[3 * c + channel];
              colour = colour << 8 | (int) value;
            }
            argb[pixel] = colour;
          });
    }
    return new Picture(width, height, argb);
  }

  /** The red, green and blue of each vertex. */
  private static float[] lit(Renderer.RenderRequest request, Affine view) {
    // The view only turns, so its transpose takes the light into the scan's own axes.
    Point3D light = request.toLight();
    double x = light.dotProduct(view.getMxx(), view.getMyx(), view.getMzx());
    double y = light.dotProduct(view.getMxy(), view.getMyy(), view.getMzy());
    double z = light.dotProduct(view.getMxz(), view.getMyz(), view.getMzz());
    float[] normals = request.mesh().normals();
    float[] lit = new float[normals.length];
    for (int i = 0; i < lit.length; i += 3) {
      double facing = Math.max(0, x * normals[i] + y * normals[i + 1] + z * normals[i + 2]);
      double toCamera =
          Math.max(
              0,
              -(view.getMzx() * normals[i]
                  + view.getMzy() * normals[i + 1]
                  + view.getMzz() * normals[i + 2]));
      float brightness =
          (float) (Renderer.AMBIENT + Renderer.DIFFUSE * facing + Renderer.FILL * toCamera);
      int colour = request.colours().argb()[request.mesh().pixels()[i / 3]];
      lit[i] = Math.min(255, brightness * (colour >> 16 & 255));
      lit[i + 1] = Math.min(255, brightness * (colour >> 8 & 255));
      lit[i + 2] = Math.min(255, brightness * (colour & 255));
    }
    return lit;
  }
}
