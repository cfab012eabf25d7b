package tragus.vision;

import java.util.Arrays;
import java.util.function.IntFunction;
import tragus.core.sample.RangeScan;

/** A coloured scan as it looks from +Z, whichever way its rows and columns run. */
public final class FrontView {
  /** Millimetres a pixel. */
  public static final double PITCH = 0.25;

  private FrontView() {}

  /** The colours are those of the scan's pixels, and the background shows where it has none. */
  public static Picture of(RangeScan scan, Picture colours, int background) {
    double left = scan.x().quantile(0.001);
    double top = scan.y().quantile(0.999);
    int width = 1 + (int) ((scan.x().quantile(0.999) - left) / PITCH);
    int height = 1 + (int) ((top - scan.y().quantile(0.001)) / PITCH);
    int[] argb = new int[width * height];
    Arrays.fill(argb, background);
    var rasteriser = new Rasteriser(width, height);
    ScanMesh mesh = ScanMesh.of(scan, 1);
    int[] corners = mesh.geometry().corners();
    IntFunction<Vector3> seen =
        corner -> {
          Vector3 point = mesh.geometry().point(corners[corner]);
          return new Vector3((point.x() - left) / PITCH, (top - point.y()) / PITCH, point.z());
        };
    for (int i = 0; i < corners.length; i += 3) {
      int colour = colours.argb()[mesh.pixels()[corners[i]]];
      rasteriser.fill(
          seen.apply(i),
          seen.apply(i + 1),
          seen.apply(i + 2),
          (pixel, _, _) -> argb[pixel] = colour);
    }
    return new Picture(width, height, argb);
  }
}
