package tragus.recognition.ear.region;

import java.util.Optional;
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
import tragus.recognition.ear.preprocess.ScanGeometry.ScanPoint;
import tragus.recognition.ear.preprocess.ScanPatch;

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

  /** A surface further from the ear than this is a shoulder or a wall. */
  private static final double DEPTH_MM = 45;

  public static NormalisedEar of(Sample.Ear ear, Preset preset) {
    EarPose pose = ear.landmarks();
    ScanPoint canal = ScanGeometry.atPixel(ear.scan(), pose.column(), pose.row());
    ScanPatch patch = ScanPatch.around(ear.scan(), canal);
    RigidTransform upright =
        RigidTransform.upright(canal.x(), canal.y(), pose.degrees(), pose.side());
    return preset == Preset.PAPER
        ? new NormalisedEar(patch, upright).centred().levelled()
        : new NormalisedEar(patch.withoutHair(), upright).centred().levelled().levelled();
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
    return plane(Gaps.filled(seen(MIDDLE)))
        .map(
            plane ->
                RigidTransform.shift(0, 0, -plane[2])
                    .then(
                        RigidTransform.turn(
                            Math.atan(USUAL_SLOPE_Y) - Math.atan(plane[1]),
                            Math.atan(plane[0]) - Math.atan(USUAL_SLOPE_X),
                            0)))
        .map(level -> new NormalisedEar(patch, motion.then(level)))
        .orElse(this);
  }

  /** The a, b and c of z = ax + by + c, leaving out the rim, which hair covers first. */
  private static Optional<double[]> plane(Raster depth) {
    double[] normal = new double[9];
    double[] right = new double[3];
    for (int r = 0; r < MIDDLE.rows(); r++) {
      for (int c = 0; c < MIDDLE.columns(); c++) {
        double[] term = {MIDDLE.x(c), MIDDLE.y(r), 1};
        double away = Math.hypot((term[0] - 1) / 18, (term[1] - 2) / 21);
        double weight = Math.clamp(3 * (1 - away), 0, 1);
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
