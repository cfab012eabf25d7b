package tragus.recognition.ear.icp;

import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.recognition.ear.preprocess.MillimetreGrid;
import tragus.recognition.ear.preprocess.RigidTransform;
import tragus.recognition.ear.region.EarRegion;
import tragus.recognition.ear.region.NormalisedEar;

/**
 * How two ears differ once aligned.
 *
 * @param millimetres what ICP scores, negated: the mean distance after a slight bending, with no
 *     point counted for more than 0.6 mm
 * @param signed over the probe's tuned region, how many millimetres the probe stands out from the
 *     reference, moved but not bent; NaN where either was not measured
 */
public record SurfaceDistance(double millimetres, Raster signed) {
  /**
   * Aligns the surfaces as the tuned preset does, and maps the distance over the probe's region.
   */
  public static SurfaceDistance between(
      EarSurface probe, EarSurface reference, NormalisedEar probeEar) {
    var icp = new Icp(probe, Preset.TUNED);
    var tangent = new TangentPlane(reference);
    RigidTransform motion = icp.onto(tangent);
    MillimetreGrid grid = EarRegion.GRID;
    Raster region = probeEar.seen(grid);
    Raster signed =
        Raster.of(
            grid.columns(),
            grid.rows(),
            (c, r) -> {
              double x = grid.x(c);
              double y = grid.y(r);
              double z = region.at(c, r);
              return tangent.under(motion.x(x, y, z), motion.y(x, y, z), motion.z(x, y, z))
                  ? tangent.distance
                  : Double.NaN;
            });
    return new SurfaceDistance(icp.distance(reference), signed);
  }
}
