package tragus.recognition.ear.locate;

import java.util.List;
import tragus.core.Parallel;
import tragus.core.sample.EarPose;
import tragus.core.sample.RangeScan;
import tragus.recognition.ear.preprocess.Gaps;
import tragus.recognition.ear.preprocess.MillimetreGrid;
import tragus.recognition.ear.preprocess.RigidTransform;
import tragus.recognition.ear.preprocess.ScanCleaning;
import tragus.recognition.ear.preprocess.ScanGeometry;
import tragus.recognition.ear.preprocess.ScanGeometry.ScanPoint;
import tragus.recognition.ear.preprocess.ScanPatch;

/**
 * A scan drawn again as if its head had been turned back, for an ear that was scanned too far from
 * the side.
 */
record TurnedView(RangeScan original, RangeScan scan, RigidTransform fromView) {
  /** Radians about X and Y: the head turned either way, and tilted either way. */
  private static final double[][] TURNS = {{0, 0.5}, {0, -0.5}, {0.35, 0}, {-0.35, 0}};

  private static final double FINEST_MM = 0.7;
  private static final double WIDTH_MM = 320;

  /** Of the middle of the scene. */
  static List<TurnedView> of(RangeScan scan) {
    double pitch = ScanGeometry.pitch(scan);
    var surface =
        new ScanPatch(
            new RangeScan(scan.x(), scan.y(), ScanCleaning.withoutSpikes(scan.z(), pitch)), pitch);
    var centred =
        RigidTransform.shift(
            -scan.x().quantile(0.5), -scan.y().quantile(0.5), -scan.z().quantile(0.5));
    double step = Math.max(FINEST_MM, pitch);
    int size = (int) (WIDTH_MM / step);
    var grid = new MillimetreGrid(-size * step / 2, size * step / 2, step, size, size);
    return Parallel.map(
        List.of(TURNS),
        turn -> {
          RigidTransform motion = centred.then(RigidTransform.turn(turn[0], turn[1], 0));
          return new TurnedView(
              scan, RangeScan.onGrid(surface.seen(motion, grid), step), motion.inverse());
        });
  }

  /** Where an ear of this view lies in the scan as it was taken. */
  EarPose inOriginal(EarPose ear) {
    ScanPoint canal = ScanGeometry.atPixel(scan, ear.column(), ear.row());
    double z = Gaps.filled(scan.z()).between(ear.column(), ear.row());
    double x = fromView.x(canal.x(), canal.y(), z);
    double y = fromView.y(canal.x(), canal.y(), z);
    double topX = canal.x() + Math.sin(Math.toRadians(ear.degrees()));
    double topY = canal.y() + Math.cos(Math.toRadians(ear.degrees()));
    double degrees =
        Math.toDegrees(Math.atan2(fromView.x(topX, topY, z) - x, fromView.y(topX, topY, z) - y));
    return EarDetection.placed(original, x, y, degrees, ear.side());
  }
}
