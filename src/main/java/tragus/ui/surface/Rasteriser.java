package tragus.ui.surface;

import javafx.geometry.Point3D;
import javafx.scene.transform.Affine;
import tragus.vision.Picture;

/** Fills triangles into a depth buffer, blending colours that were lit at the vertices. */
final class Rasteriser {
  private final int width;
  private final int height;
  private final int[] argb;
  private final float[] nearness;
  private final float[] screen;
  private final float[] lit;

  private Rasteriser(Renderer.Shot shot, int width, int height) {
    this.width = width;
    this.height = height;
    argb = new int[width * height];
    nearness = new float[width * height];
    Lens lens = shot.lens(width, height);
    screen = lens.project(shot.mesh().points());
    lit = lit(shot, lens.view());
  }

  /** The picture is clear where there is no surface. */
  static Picture draw(Renderer.Shot shot, int width, int height) {
    var frame = new Rasteriser(shot, width, height);
    int[] triangles = shot.mesh().triangles();
    for (int t = 0; t < triangles.length; t += 3) {
      frame.fill(3 * triangles[t], 3 * triangles[t + 1], 3 * triangles[t + 2]);
    }
    return new Picture(width, height, frame.argb);
  }

  private static float[] lit(Renderer.Shot shot, Affine view) {
    // The view only turns, so its transpose takes the light into the scan's own axes.
    Point3D light = shot.toLight();
    double x = light.dotProduct(view.getMxx(), view.getMyx(), view.getMzx());
    double y = light.dotProduct(view.getMxy(), view.getMyy(), view.getMzy());
    double z = light.dotProduct(view.getMxz(), view.getMyz(), view.getMzz());
    float[] normals = shot.mesh().normals();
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
      int colour = shot.colours().argb()[shot.mesh().pixels()[i / 3]];
      lit[i] = Math.min(255, brightness * (colour >> 16 & 255));
      lit[i + 1] = Math.min(255, brightness * (colour >> 8 & 255));
      lit[i + 2] = Math.min(255, brightness * (colour & 255));
    }
    return lit;
  }

  private void fill(int a, int b, int c) {
    float ax = screen[a];
    float ay = screen[a + 1];
    float bx = screen[b];
    float by = screen[b + 1];
    float cx = screen[c];
    float cy = screen[c + 1];
    float area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay);
    if (area == 0 || Float.isNaN(area)) {
      return;
    }
    int left = Math.max(0, Math.round(Math.min(ax, Math.min(bx, cx))));
    int right = Math.min(width, Math.round(Math.max(ax, Math.max(bx, cx))));
    int top = Math.max(0, Math.round(Math.min(ay, Math.min(by, cy))));
    int bottom = Math.min(height, Math.round(Math.max(ay, Math.max(by, cy))));
    float perArea = 1 / area;
    for (int row = top; row < bottom; row++) {
      float y = row + 0.5f;
      for (int column = left; column < right; column++) {
        float x = column + 0.5f;
        // Neighbours compute a shared edge from the same numbers, so no pixel falls between them.
        float ofA = ((bx - x) * (cy - y) - (cx - x) * (by - y)) * perArea;
        float ofB = ((cx - x) * (ay - y) - (ax - x) * (cy - y)) * perArea;
        float ofC = ((ax - x) * (by - y) - (bx - x) * (ay - y)) * perArea;
        if (ofA < 0 || ofB < 0 || ofC < 0) {
          continue;
        }
        float near =
            screen[a + 2]
                + ofB * (screen[b + 2] - screen[a + 2])
                + ofC * (screen[c + 2] - screen[a + 2]);
        int pixel = row * width + column;
        if (near > nearness[pixel]) {
          nearness[pixel] = near;
          int colour = 0xff;
          for (int channel = 0; channel < 3; channel++) {
            float value = ofA * lit[a + channel] + ofB * lit[b + channel] + ofC * lit[c + channel];
            colour = colour << 8 | Math.min(255, (int) value);
          }
          argb[pixel] = colour;
        }
      }
    }
  }
}
