package tragus.recognition.ear.method;

import tragus.core.sample.Raster;
import tragus.vision.Filters;

/** A depth map as a lit surface, which people read far better than grey for depth. */
final class ReliefShading {
  static final int ENLARGED = 2;

  private ReliefShading() {}

  /** Grey from 0 to 1, lit from the upper left, at twice the size. */
  public static Raster of(Raster depthInMm, double pitch) {
    float farthest = depthInMm.quantile(0);
    Raster whole = depthInMm.map(z -> Double.isNaN(z) ? farthest : z);
    Raster depth =
        Filters.gaussian(
            Filters.resized(whole, ENLARGED * whole.width(), ENLARGED * whole.height()), 1.2);
    Raster surround = Filters.gaussian(depth, 12);
    double run = 2 * pitch / ENLARGED;
    return Raster.of(
        depth.width(),
        depth.height(),
        (c, r) -> {
          double right = (depth.between(c + 1, r) - depth.between(c - 1, r)) / run;
          double down = (depth.between(c, r + 1) - depth.between(c, r - 1)) / run;
          double lit =
              Math.max(
                  0,
                  (0.35 * right + 0.45 * down + 0.82) / Math.sqrt(1 + right * right + down * down));
          // Hollows catch less light, as they do on a real ear.
          double open = Math.clamp(0.88 + (depth.at(c, r) - surround.at(c, r)) / 14, 0.35, 1);
          return open * (0.2 + 0.78 * lit);
        });
  }
}
