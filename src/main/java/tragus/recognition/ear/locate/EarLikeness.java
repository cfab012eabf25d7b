package tragus.recognition.ear.locate;

import java.util.Arrays;
import tragus.core.Problem;
import tragus.core.sample.EarPose;
import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Side;
import tragus.recognition.ear.preprocess.Gaps;
import tragus.recognition.ear.preprocess.MillimetreGrid;
import tragus.recognition.ear.preprocess.RigidTransform;
import tragus.recognition.ear.region.NormalisedEar;

/**
 * How like an ear the surface at a given place is, once it is seen square on. A turned head narrows
 * an ear until its upside-down mirror image fits the shape template as well as it does itself, and
 * undoing the turn tells them apart.
 */
public final class EarLikeness {
  /** Below this, the place is a cheek or a neck, or the ear's side or turn is wrong. */
  private static final double AN_EAR = 0.5;

  /** An ear taken for the other side can come up to here, and is then far liker as what it is. */
  private static final double PLAINLY_AN_EAR = 0.7;

  private static final double FAR_LIKER = 1.5;

  private static final MillimetreGrid GRID = new MillimetreGrid(-40, 55, 1, 101, 101);

  /** Radians about the ear's long axis: in profile, and facing a pinna that stands out. */
  private static final double[] TURNS = {0, 0.3};

  private static final double TRAGUS_COUNTS = 0.3;

  /** A fit that ends further than this from the given canal has found something else. */
  private static final double FARTHEST_MM = 12;

  private EarLikeness() {}

  /** About 1 for a clear ear, and about 0 for smooth skin. */
  public static double of(Sample.Ear ear) {
    NormalisedEar levelled = NormalisedEar.of(ear, Preset.TUNED);
    return Arrays.stream(TURNS).map(turn -> seen(levelled, turn)).average().orElseThrow();
  }

  private static double seen(NormalisedEar ear, double turn) {
    Raster depth = ear.patch().seen(ear.motion().then(RigidTransform.turn(0, turn, 0)), GRID);
    LocalRelief skin = LocalRelief.of(GRID, Gaps.smoothed(Gaps.bridged(depth, 3), 1));
    TemplatePose fit =
        new TemplatePose(ShapeTemplate.CENTRE_X, ShapeTemplate.CENTRE_Y, 0, 1, 1, Side.LEFT, 0)
            .refined(skin, TemplateCorrelation.LOWER, 2, 0.5);
    return Math.hypot(fit.canalX(), fit.canalY()) > FARTHEST_MM
        ? 0
        : TemplateCorrelation.WHOLE.of(fit, skin)
            + TRAGUS_COUNTS * TemplateCorrelation.TRAGUS.of(fit, skin);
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
