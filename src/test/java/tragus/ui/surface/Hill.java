package tragus.ui.surface;

import java.util.Map;
import tragus.core.sample.Raster;
import tragus.core.sample.Stage;

/** A plane with a hill right of its middle, a hole at the top left and a filled-in corner. */
final class Hill {
  static final int SIZE = 201;
  static final double PITCH = 0.5;

  private Hill() {}

  static Map<Stage, Raster> stages() {
    Raster depth =
        Raster.of(
            SIZE,
            SIZE,
            (c, r) ->
                Math.hypot(c - 40, r - 40) < 15
                    ? Double.NaN
                    : 25 * Math.exp(-Math.pow(Math.hypot(c - 140, r - 100) / 25, 2)));
    return Map.of(
        Stage.EAR_REGION, depth,
        Stage.EAR_MEASURED, Raster.of(SIZE, SIZE, (c, r) -> c < 50 && r > 150 ? 0 : 1),
        Stage.MEAN_CURVATURE, depth.map(z -> -z / 100),
        Stage.GAUSSIAN_CURVATURE, depth.map(z -> z / 1000),
        Stage.SURFACE_TYPES, depth.map(z -> z > 5 ? 1 : 5));
  }

  static Surface surface() {
    return Surface.ofRegion(stages(), PITCH);
  }
}
