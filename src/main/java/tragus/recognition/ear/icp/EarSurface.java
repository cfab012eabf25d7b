package tragus.recognition.ear.icp;

import tragus.core.sample.Preset;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.recognition.ear.preprocess.Gaps;
import tragus.recognition.ear.preprocess.MillimetreGrid;
import tragus.recognition.ear.preprocess.RigidTransform;
import tragus.recognition.ear.preprocess.ScanCleaning;
import tragus.recognition.ear.preprocess.ScanNoise;
import tragus.recognition.ear.preprocess.ScanPatch;
import tragus.recognition.ear.region.NormalisedEar;
import tragus.vision.Vector3;

/**
 * An ear's measured depth in its own frame, a point a millimetre: what ICP aligns.
 *
 * @param noise the millimetres of scanner noise that are left in it; 0 where that is not allowed
 *     for
 * @param toScanner the direction from which it was scanned, of unit length
 */
public record EarSurface(Raster depth, double noise, Vector3 toScanner) {
  public static final MillimetreGrid GRID = new MillimetreGrid(-19, 43, 1, 56, 74);

  private static final double SMOOTHING_MM = 0.7;

  /** A scrap of fewer square millimetres, cut off from the rest, is most likely a lock of hair. */
  private static final int LEAST_PIECE = 120;

  private static final double JOINED_MM = 3;

  /** A surface that was scanned square on. */
  public EarSurface(Raster depth, double noise) {
    this(depth, noise, new Vector3(0, 0, 1));
  }

  public static EarSurface of(NormalisedEar ear, Preset preset) {
    if (preset == Preset.PAPER) {
      return new EarSurface(depth(ear), 0);
    }
    Raster smooth = depth(new NormalisedEar(ear.patch().smoothed(SMOOTHING_MM), ear.motion()));
    return new EarSurface(
        ScanCleaning.withoutScraps(smooth, LEAST_PIECE, JOINED_MM),
        ScanNoise.of(ear.patch()),
        ear.toScanner());
  }

  private static Raster depth(NormalisedEar ear) {
    // Four samples to a point halve the scanner's noise.
    return Gaps.halved(ear.seen(GRID.finer()));
  }

  /** The surface after a motion, as it shows on another grid. */
  public Raster seen(RigidTransform motion, MillimetreGrid grid) {
    var points =
        new RangeScan(
            Raster.of(GRID.columns(), GRID.rows(), (c, _) -> GRID.x(c)),
            Raster.of(GRID.columns(), GRID.rows(), (_, r) -> GRID.y(r)),
            depth);
    return new ScanPatch(points, GRID.pitch()).seen(motion, grid);
  }
}
