package tragus.recognition.ear.icp;

import tragus.core.sample.Preset;
import tragus.recognition.ear.preprocess.RigidTransform;
import tragus.recognition.ear.region.NormalisedEar;

/**
 * How two ears differ once aligned.
 *
 * @param millimetres what ICP scores, negated: the {@link Residuals#gap} after a slight bending
 * @param probeFrame from the probe's scan to the probe's own frame
 * @param referenceFrame from the reference's scan to the same frame, without bending
 */
public record SurfaceDistance(
    double millimetres, RigidTransform probeFrame, RigidTransform referenceFrame) {

  /** Aligns the surfaces of two ears as the tuned preset does. */
  public static SurfaceDistance between(
      EarSurface probe, NormalisedEar probeEar, EarSurface reference, NormalisedEar referenceEar) {
    var icp = new Icp(probe, Preset.TUNED);
    RigidTransform onto = icp.onto(reference);
    return new SurfaceDistance(
        icp.distance(reference, onto),
        probeEar.motion(),
        referenceEar.motion().then(onto.inverse()));
  }

  /** Whether a point of the probe's scan lies on or beside its pinna, where alone it is scored. */
  public boolean onPinna(double x, double y, double z) {
    return PinnaPoints.covers(probeFrame.x(x, y, z), probeFrame.y(x, y, z), Preset.TUNED);
  }
}
