package tragus.recognition.ear.locate;

import tragus.core.Problem;
import tragus.core.sample.EarPose;
import tragus.core.sample.Preset;
import tragus.core.sample.Sample;
import tragus.core.sample.Side;
import tragus.recognition.ear.region.NormalisedEar;

/** Checks an ear that was placed by hand, by how well the shape template fits it there. */
public final class EarLikeness {
  /** Below this, the place is a cheek or a neck, or the ear's side or turn is wrong. */
  private static final double AN_EAR = 0.5;

  /** An ear taken for the other side can come up to here, and is then far liker as what it is. */
  private static final double PLAINLY_AN_EAR = 0.68;

  private static final double FAR_LIKER = 1.25;

  /** A fit that ends further than this from the given canal has found something else. */
  private static final double FARTHEST_MM = 12;

  private EarLikeness() {}

  private static double of(Sample.Ear ear) {
    LevelledFit fit = LevelledFit.of(NormalisedEar.of(ear, Preset.TUNED), 1, 1);
    return Math.hypot(fit.pose().canalX(), fit.pose().canalY()) > FARTHEST_MM ? 0 : fit.likeness();
  }

  /** Whether it was placed off the ear, or as the wrong side. */
  public static boolean isMisplaced(Sample.Ear ear) {
    double likeness = of(ear);
    if (likeness < AN_EAR || likeness >= PLAINLY_AN_EAR) {
      return likeness < AN_EAR;
    }
    EarPose pose = ear.landmarks();
    try {
      return of(
              new Sample.Ear(
                  ear.scan(),
                  new EarPose(
                      pose.column(),
                      pose.row(),
                      pose.degrees(),
                      pose.side() == Side.LEFT ? Side.RIGHT : Side.LEFT)))
          > FAR_LIKER * likeness;
    } catch (Problem _) {
      return false; // The other side's region would leave the scan.
    }
  }
}
