package tragus.recognition.ear.icp;

import java.util.List;
import java.util.Map;
import tragus.core.sample.Preset;
import tragus.recognition.ear.preprocess.RigidTransform;

/**
 * Robust point-to-plane ICP of one probe. A point is paired with the surface straight under it,
 * which needs no search, since both ears are already in their own frames.
 */
public final class Icp {
  /** The largest {@link #roughDistance} and {@link #rigidDistance}. */
  public static final double MOST_ROUGH_MM = 1;

  private static final double MOST_PAPER_MM = 0.6;

  // What a node's shift costs in a NonRigidWarp.
  private static final double STIFFNESS = 8;
  private static final double RELEASED_STIFFNESS = 0.5;

  /**
   * As far as the locator is off when a head is turned, since an ear's rim then hides its canal.
   */
  private static final List<RigidTransform> STARTS =
      List.of(
          RigidTransform.NONE,
          RigidTransform.shift(5, 0, 0),
          RigidTransform.shift(-5, 0, 0),
          RigidTransform.shift(0, 5, 0),
          RigidTransform.shift(0, -5, 0),
          RigidTransform.turn(0, 0, 0.2),
          RigidTransform.turn(0, 0, -0.2));

  // For each step, the distance in millimetres at which a point's weight has fallen to a quarter.
  private static final double[] QUICK = {5, 3, 2, 1.3, 1};
  private static final double[] QUICKEST = {5, 3, 1.5};
  private static final double[] COARSE = {6, 4, 3, 2.5, 2, 2, 1.5, 1.5, 1.2, 1.2, 1};
  private static final double[] FROM_A_START = {6, 4, 3, 2, 2, 1.5, 1.5};
  private static final double[] FROM_THE_BEST = {2, 1.5, 1.5, 1.2};
  private static final double[] FINE = {1, 0.8, 0.8};

  private final WeighedSurface probe;
  private final PinnaPoints handful;
  private final PinnaPoints fewest;
  private final PinnaPoints few;
  private final PinnaPoints more;
  private final PinnaPoints all;
  private final Preset preset;

  public Icp(EarSurface probe, Preset preset) {
    this.probe = WeighedSurface.of(probe);
    handful = PinnaPoints.of(probe, 6, preset);
    fewest = PinnaPoints.of(probe, 4, preset);
    few = PinnaPoints.of(probe, 3, preset);
    more = PinnaPoints.of(probe, 2, preset);
    all = PinnaPoints.of(probe, 1, preset);
    this.preset = preset;
  }

  /** The largest {@link #distance}. */
  public static double mostMm(Preset preset) {
    return preset == Preset.PAPER ? MOST_PAPER_MM : Residuals.MOST_MM;
  }

  /**
   * The millimetres left after alignment. The tuned preset lets an ear bend a little and lays each
   * on the other, since a small or smooth ear fits into many that do not fit into it.
   *
   * @param onto as {@link #onto} gives it
   */
  public double distance(EarSurface reference, RigidTransform onto) {
    if (preset == Preset.PAPER) {
      return all.moved(onto).distance(new TangentPlane(reference), MOST_PAPER_MM);
    }
    var other = new Icp(reference, preset);
    return (bentOnto(other.probe, onto) + other.bentOnto(probe, other.onto(probe.surface()))) / 2;
  }

  private double bentOnto(WeighedSurface reference, RigidTransform motion) {
    NonRigidWarp warp =
        NonRigidWarp.fit(more.moved(motion), new TangentPlane(reference.surface()), STIFFNESS);
    return Residuals.gap(probe, all, warp.bent(all.moved(motion)), reference);
  }

  /** The tuned distance of release 1.0.0: the paper preset's, with bending and both ways. */
  public double releasedDistance(EarSurface reference) {
    return (releasedOneWay(reference) + new Icp(reference, preset).releasedOneWay(probe.surface()))
        / 2;
  }

  private double releasedOneWay(EarSurface reference) {
    var surface = new TangentPlane(reference);
    RigidTransform motion = onto(reference);
    return NonRigidWarp.fit(more.moved(motion), surface, RELEASED_STIFFNESS)
        .bent(all.moved(motion))
        .distance(surface, MOST_PAPER_MM);
  }

  /** The mean distance after a whole alignment, one way and without bending. */
  public double rigidDistance(EarSurface reference, RigidTransform onto) {
    return more.moved(onto).distance(new TangentPlane(reference), MOST_ROUGH_MM);
  }

  /**
   * The same from a few points and steps, and from one start. The tuned preset aligns fewer points
   * than it measures, since a stranger can be made to fit those that were aligned.
   */
  public double roughDistance(EarSurface reference) {
    var surface = new TangentPlane(reference);
    RigidTransform motion =
        preset == Preset.PAPER
            ? align(fewest, RigidTransform.NONE, surface, QUICK)
            : align(handful, RigidTransform.NONE, surface, QUICKEST);
    return fewest.moved(motion).distance(surface, MOST_ROUGH_MM);
  }

  /** The rigid motion that lays the probe on the reference. */
  public RigidTransform onto(EarSurface reference) {
    var surface = new TangentPlane(reference);
    RigidTransform coarse =
        preset == Preset.PAPER
            ? align(few, RigidTransform.NONE, surface, COARSE)
            : align(few, bestStart(surface), surface, FROM_THE_BEST);
    return align(more, coarse, surface, FINE);
  }

  private RigidTransform bestStart(TangentPlane surface) {
    return STARTS.stream()
        .map(start -> align(fewest, start, surface, FROM_A_START))
        .map(motion -> Map.entry(motion, fewest.moved(motion).distance(surface, Residuals.MOST_MM)))
        .min(Map.Entry.comparingByValue())
        .orElseThrow()
        .getKey();
  }

  private static RigidTransform align(
      PinnaPoints pinna, RigidTransform start, TangentPlane surface, double[] reaches) {
    RigidTransform motion = start;
    for (double reach : reaches) {
      motion = RigidStep.after(motion, pinna, surface, reach);
    }
    return motion;
  }
}
