package tragus.recognition.ear.region;

import tragus.core.sample.EarPose;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Sample;
import tragus.core.sample.Side;
import tragus.recognition.ear.preprocess.RigidTransform;
import tragus.recognition.ear.preprocess.ScanGeometry;

/**
 * An {@link EarPose} in a scan's millimetres, not its pixels.
 *
 * @param x where the canal is
 * @param degrees the ear's turn, clockwise
 */
public record EarPlace(double x, double y, double degrees, Side side) {
  static EarPlace of(Sample.Ear ear) {
    EarPose pose = ear.landmarks();
    ScanGeometry.ScanPoint canal = ScanGeometry.atPixel(ear.scan(), pose.column(), pose.row());
    return new EarPlace(canal.x(), canal.y(), pose.degrees(), pose.side());
  }

  public EarPose in(RangeScan scan) {
    ScanGeometry.ScanPoint canal = ScanGeometry.atMillimetres(scan, x, y);
    return new EarPose(
        Math.clamp(canal.column(), 0, scan.width() - 1),
        Math.clamp(canal.row(), 0, scan.height() - 1),
        degrees,
        side);
  }

  RigidTransform upright() {
    return RigidTransform.upright(x, y, degrees, side);
  }
}
