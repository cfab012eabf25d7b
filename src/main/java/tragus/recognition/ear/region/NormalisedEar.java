package tragus.recognition.ear.region;

import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import tragus.core.Problem;
import tragus.core.sample.EarPose;
import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.numeric.Cholesky;
import tragus.recognition.ear.preprocess.Gaps;
import tragus.recognition.ear.preprocess.MillimetreGrid;
import tragus.recognition.ear.preprocess.RigidTransform;
import tragus.recognition.ear.preprocess.ScanGeometry;
import tragus.recognition.ear.preprocess.ScanPatch;
import tragus.vision.Vector3;

/**
 * An ear in its own coordinates: an upright left ear with the canal at zero. The pose is taken as
 * it is given, so one corrected by hand holds.
 */
public record NormalisedEar(ScanPatch patch, RigidTransform motion) {
  private static final MillimetreGrid MIDDLE = new MillimetreGrid(-16, 24, 1.5, 28, 30);

  /** How an ear's middle rises toward its back and top, on average, seen from the side. */
  private static final double USUAL_SLOPE_X = 0.38;

  private static final double USUAL_SLOPE_Y = -0.28;
  private static final int LEAST_POINTS = 60;

  private static final MillimetreGrid AROUND = new MillimetreGrid(-33, 30, 3, 26, 25);

  /** The share of that grid that must show the head, beside the ear, to give its slope. */
  private static final double LEAST_HEAD = 0.2;

  /**
   * Around a levelled ear the head falls away backward and downward. For hardly any ear do its two
   * slopes that way add up to a rise of more than this.
   */
  private static final double FLATTEST = 0.2;

  /** Each of those falls, around an ear that stands out far enough to be seen edge on. */
  private static final double STANDING_OUT = 0.15;

  /** A surface further from the ear than this is a shoulder or a wall. */
  private static final double DEPTH_MM = 45;

  public static NormalisedEar of(Sample.Ear ear, Preset preset) {
    EarPlace place = EarPlace.of(ear);
    return preset == Preset.PAPER
        ? new NormalisedEar(around(ear), place.upright()).centred().levelled()
        : of(around(ear).withoutHair(), place);
  }

  /** As the tuned preset of release 1.0.0 had it. */
  public static NormalisedEar asReleased(Sample.Ear ear) {
    return byItsMiddle(around(ear).withoutHairAsReleased(), EarPlace.of(ear));
  }

  private static ScanPatch around(Sample.Ear ear) {
    EarPose pose = ear.landmarks();
    return ScanPatch.around(
        ear.scan(), ScanGeometry.atPixel(ear.scan(), pose.column(), pose.row()));
  }

  /** As the tuned preset has it, from a patch without hair. */
  public static NormalisedEar of(ScanPatch skin, EarPlace place) {
    return byItsMiddle(skin, place).standingOut();
  }

  private static NormalisedEar byItsMiddle(ScanPatch skin, EarPlace place) {
    return new NormalisedEar(skin, place.upright()).centred().levelled().levelled();
  }

  /** The direction from which it was scanned, of unit length. */
  public Vector3 toScanner() {
    return new Vector3(
        motion.x(0, 0, 1) - motion.x(0, 0, 0),
        motion.y(0, 0, 1) - motion.y(0, 0, 0),
        motion.z(0, 0, 1) - motion.z(0, 0, 0));
  }

  /** Where a place on the plane through the ear's middle lies in the scan. */
  public Vector3 inScan(double x, double y) {
    RigidTransform back = motion.inverse();
    double z = USUAL_SLOPE_X * x + USUAL_SLOPE_Y * y;
    return new Vector3(back.x(x, y, z), back.y(x, y, z), back.z(x, y, z));
  }

  public Raster seen(MillimetreGrid grid) {
    return patch.seen(motion, grid).map(z -> Math.abs(z) < DEPTH_MM ? z : Double.NaN);
  }

  private NormalisedEar centred() {
    Raster middle = patch.seen(motion, MIDDLE);
    if (IntStream.range(0, MIDDLE.size()).filter(i -> !Float.isNaN(middle.values()[i])).count()
        < LEAST_POINTS) {
      throw new Problem(
          Problem.Code.NOTHING_LOCATED,
          "Too little bare skin was measured around the ear canal. Check the ear's place, or scan"
              + " again with the hair held back.");
    }
    return new NormalisedEar(patch, motion.then(RigidTransform.shift(0, 0, -middle.quantile(0.5))));
  }

  /** Undoes the head's turn toward the scanner, by the plane through the middle of the ear. */
  private NormalisedEar levelled() {
    // The rim is left out, since hair covers it first.
    return plane(
            Gaps.filled(seen(MIDDLE)),
            MIDDLE,
            (x, y) -> Math.clamp(3 * (1 - Math.hypot((x - 1) / 18, (y - 2) / 21)), 0, 1))
        .map(
            plane ->
                RigidTransform.shift(0, 0, -plane[2])
                    .then(turned(plane, USUAL_SLOPE_X, USUAL_SLOPE_Y)))
        .map(level -> new NormalisedEar(patch, motion.then(level)))
        .orElse(this);
  }

  /**
   * An ear that was scanned edge on from behind shows no middle to level by. It then seems to lie
   * flatter than the head around it, which no ear does, and the head gives its turn.
   */
  private NormalisedEar standingOut() {
    Raster depth = seen(AROUND);
    Raster head =
        Raster.of(
            depth.width(),
            depth.height(),
            (c, r) ->
                Math.hypot((AROUND.x(c) - 5) / 24, (AROUND.y(r) - 6) / 38) > 1
                    ? depth.at(c, r)
                    : Double.NaN);
    return plane(head, AROUND, (_, _) -> 1)
        .filter(plane -> Gaps.known(head).mean() > LEAST_HEAD && plane[0] - plane[1] > FLATTEST)
        .map(plane -> turned(plane, -STANDING_OUT, STANDING_OUT))
        .map(turn -> new NormalisedEar(patch, motion.then(turn)))
        .orElse(this);
  }

  /** The turn that gives a plane these slopes. */
  private static RigidTransform turned(double[] plane, double slopeX, double slopeY) {
    return RigidTransform.turn(
        Math.atan(slopeY) - Math.atan(plane[1]), Math.atan(plane[0]) - Math.atan(slopeX), 0);
  }

  /** The a, b and c of the z = ax + by + c that fits the known points by weighted least squares. */
  private static Optional<double[]> plane(
      Raster depth, MillimetreGrid grid, DoubleBinaryOperator weights) {
    double[] normal = new double[9];
    double[] right = new double[3];
    for (int r = 0; r < grid.rows(); r++) {
      for (int c = 0; c < grid.columns(); c++) {
        if (Float.isNaN(depth.at(c, r))) {
          continue;
        }
        double[] term = {grid.x(c), grid.y(r), 1};
        double weight = weights.applyAsDouble(term[0], term[1]);
        for (int i = 0; i < 9; i++) {
          normal[i] += weight * term[i / 3] * term[i % 3];
        }
        for (int i = 0; i < 3; i++) {
          right[i] += weight * term[i] * depth.at(c, r);
        }
      }
    }
    return Cholesky.solve(normal, right);
  }
}
