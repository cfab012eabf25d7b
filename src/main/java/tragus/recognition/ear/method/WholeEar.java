package tragus.recognition.ear.method;

import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import tragus.core.sample.EarPose;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Side;
import tragus.core.sample.Stage;
import tragus.recognition.ear.preprocess.RigidTransform;

/**
 * An ear as an examiner needs it: upright, never mirrored, and with the rim and lobe that the
 * matcher's region leaves out.
 *
 * @param points the measured points round the ear, turned upright
 * @param stages the {@code SCAN_} stages of those points
 * @param depth the cleaned depth on an upright grid of {@link #PITCH}
 * @param onPoints where a column and row of that grid lie among the points: two rows of an affine
 *     matrix
 */
public record WholeEar(
    RangeScan points, Map<Stage, Raster> stages, Raster depth, double[] onPoints) {
  public static final double PITCH = 0.4;

  /** Millimetres around the canal that hold a large ear with its lobe. */
  private static final double FRONT = 17;

  private static final double BACK = 43;
  private static final double ABOVE = 48;
  private static final double BELOW = 34;

  public static WholeEar of(Sample.Ear ear) {
    EarPose pose = ear.landmarks();
    RangeScan scan = ear.scan();
    double spacing = WholeScan.spacing(scan);
    double reach = Math.hypot(BACK, ABOVE) / spacing;
    int left = (int) Math.max(0, pose.column() - reach);
    int top = (int) Math.max(0, pose.row() - reach);
    int width = (int) Math.min(scan.width(), pose.column() + reach + 1) - left;
    int height = (int) Math.min(scan.height(), pose.row() + reach + 1) - top;
    UnaryOperator<Raster> cut =
        all -> Raster.of(width, height, (c, r) -> all.at(left + c, top + r));
    var near = new RangeScan(cut.apply(scan.x()), cut.apply(scan.y()), cut.apply(scan.z()));
    Map<Stage, Raster> stages = WholeScan.stages(near);
    var frame =
        new Frame(
            pose.column() - left,
            pose.row() - top,
            Math.cos(Math.toRadians(pose.degrees())),
            Math.sin(Math.toRadians(pose.degrees())),
            spacing,
            pose.side() == Side.LEFT ? FRONT : BACK);
    return new WholeEar(
        frame.upright(near),
        stages,
        frame.resampled(Objects.requireNonNull(stages.get(Stage.SCAN_DEPTH))),
        frame.onPoints());
  }

  /** From the ear's scan to the frame of its {@link #points}. */
  static RigidTransform upright(EarPose pose) {
    return RigidTransform.turn(0, 0, Math.toRadians(pose.degrees()));
  }

  /**
   * The upright box round a canal, which lies {@code left} millimetres from the box's left edge.
   */
  private record Frame(
      double column, double row, double cos, double sin, double spacing, double left) {
    RangeScan upright(RangeScan scan) {
      return new RangeScan(
          within(scan, (c, r) -> scan.x().at(c, r) * cos - scan.y().at(c, r) * sin),
          within(scan, (c, r) -> scan.x().at(c, r) * sin + scan.y().at(c, r) * cos),
          within(scan, scan.z()::at));
    }

    double[] onPoints() {
      double step = PITCH / spacing;
      return new double[] {
        step * cos,
        -step * sin,
        column + (ABOVE * sin - left * cos) / spacing,
        step * sin,
        step * cos,
        row - (left * sin + ABOVE * cos) / spacing
      };
    }

    Raster resampled(Raster depth) {
      return Raster.of(
          (int) ((FRONT + BACK) / PITCH),
          (int) ((ABOVE + BELOW) / PITCH),
          (c, r) -> {
            double x = (c * PITCH - left) / spacing;
            double y = (r * PITCH - ABOVE) / spacing;
            double across = column + x * cos - y * sin;
            double down = row + x * sin + y * cos;
            return depth.contains(across, down) ? depth.between(across, down) : Double.NaN;
          });
    }

    private Raster within(RangeScan scan, Raster.Field value) {
      return Raster.of(
          scan.width(),
          scan.height(),
          (c, r) -> {
            double x = ((c - column) * cos + (r - row) * sin) * spacing + left;
            double y = ((r - row) * cos - (c - column) * sin) * spacing + ABOVE;
            return x >= 0 && x <= FRONT + BACK && y >= 0 && y <= ABOVE + BELOW
                ? value.at(c, r)
                : Double.NaN;
          });
    }
  }
}
