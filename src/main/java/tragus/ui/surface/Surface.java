package tragus.ui.surface;

import java.util.Map;
import java.util.Objects;
import javafx.geometry.Point2D;
import javafx.geometry.Point3D;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Stage;
import tragus.core.sample.SurfaceType;
import tragus.recognition.method.AlignedPair;
import tragus.ui.words.DisplayText;
import tragus.vision.ScanMesh;

/** All that the 3D viewer shows of one scan or region. Build it off the window's thread. */
public final class Surface {
  private static final int FINE_POINTS = 640 * 480;

  /** With about twice as many triangles, a drag stays smooth even where the processor draws. */
  private static final int COARSE_POINTS = 20_000;

  /** A point that cleaning moved further than this was a spike, and now is a guess. */
  private static final double MOVED_MM = 2;

  final RangeScan points;
  final Raster measured;
  final Raster mean;
  final Raster gaussian;
  final Raster types;
  final @Nullable Raster distance;
  final ScanMesh fine;
  final ScanMesh coarse;
  final Point3D centre;
  final double halfWidth;
  final double halfHeight;

  private Surface(
      RangeScan points,
      Raster measured,
      Raster mean,
      Raster gaussian,
      Raster types,
      @Nullable Raster distance) {
    this.points = points;
    this.measured = measured;
    this.mean = mean;
    this.gaussian = gaussian;
    this.types = types;
    this.distance = distance;
    int known = 0;
    for (float z : points.z().values()) {
      known += Float.isNaN(z) ? 0 : 1;
    }
    int fineStep = step(known, FINE_POINTS);
    int coarseStep = step(known, COARSE_POINTS);
    fine = ScanMesh.of(points, fineStep);
    coarse = coarseStep == fineStep ? fine : ScanMesh.of(points, coarseStep);
    float[] x = range(coarse, 0);
    float[] y = range(coarse, 1);
    centre = new Point3D((x[0] + x[2]) / 2, (y[0] + y[2]) / 2, range(coarse, 2)[1]);
    halfWidth = Math.max(1, (x[2] - x[0]) / 2);
    halfHeight = Math.max(1, (y[2] - y[0]) / 2);
  }

  private Surface(Surface shown, Surface framing) {
    points = shown.points;
    measured = shown.measured;
    mean = shown.mean;
    gaussian = shown.gaussian;
    types = shown.types;
    distance = shown.distance;
    fine = shown.fine;
    coarse = shown.coarse;
    centre = framing.centre;
    halfWidth = framing.halfWidth;
    halfHeight = framing.halfHeight;
  }

  /** The same surface under another's camera, so that both show at one place and scale. */
  public Surface framedAs(Surface other) {
    return new Surface(this, other);
  }

  /** One of two aligned surfaces, with its distance from the other. Nothing is filled in. */
  public static Surface of(AlignedPair.Laid laid) {
    return new Surface(
        laid.points(),
        laid.points().z().map(_ -> 1),
        stage(laid.stages(), Stage.SCAN_MEAN_CURVATURE),
        stage(laid.stages(), Stage.SCAN_GAUSSIAN_CURVATURE),
        stage(laid.stages(), Stage.SCAN_SURFACE_TYPES),
        laid.signed());
  }

  /** A whole scan, from its points as they were read and its {@code SCAN_} stages. */
  public static Surface ofScan(RangeScan read, Map<Stage, Raster> stages) {
    Raster depth = stage(stages, Stage.SCAN_DEPTH);
    Raster measured =
        Raster.of(
            read.width(),
            read.height(),
            (c, r) -> Math.abs(read.z().at(c, r) - depth.at(c, r)) <= MOVED_MM ? 1 : 0);
    Raster x = bridged(read.x());
    Raster y = bridged(read.y());
    Raster z =
        Raster.of(
            read.width(),
            read.height(),
            (c, r) -> Float.isNaN(x.at(c, r)) ? Float.NaN : depth.at(c, r));
    return new Surface(
        new RangeScan(x, y, z),
        measured,
        stage(stages, Stage.SCAN_MEAN_CURVATURE),
        stage(stages, Stage.SCAN_GAUSSIAN_CURVATURE),
        stage(stages, Stage.SCAN_SURFACE_TYPES),
        null);
  }

  /** The ear's region, with so many millimetres between its pixels. */
  public static Surface ofRegion(Map<Stage, Raster> stages, double pitch) {
    return new Surface(
        RangeScan.onGrid(stage(stages, Stage.EAR_REGION), pitch),
        stage(stages, Stage.EAR_MEASURED),
        stage(stages, Stage.MEAN_CURVATURE),
        stage(stages, Stage.GAUSSIAN_CURVATURE),
        stage(stages, Stage.SURFACE_TYPES),
        null);
  }

  /** The point of a pixel, or null where there is no surface. */
  @Nullable Point3D point(int column, int row) {
    return points.z().contains(column, row) && points.has(column, row)
        ? new Point3D(
            points.x().at(column, row), points.y().at(column, row), points.z().at(column, row))
        : null;
  }

  /** The point of the nearest pixel that has one, so that a mark beside a hole still shows. */
  Point3D near(Point2D pixel) {
    int column = (int) Math.round(pixel.getX());
    int row = (int) Math.round(pixel.getY());
    for (int reach = 0; reach < Math.max(points.width(), points.height()); reach++) {
      for (int way = 0; way < 9; way++) {
        Point3D point = point(column + reach * (way % 3 - 1), row + reach * (way / 3 - 1));
        if (point != null) {
          return point;
        }
      }
    }
    return centre;
  }

  public int columns() {
    return points.width();
  }

  /** A pixel's place in mm, its curvatures and its type; empty where there is no surface. */
  String describe(int column, int row) {
    Point3D point = point(column, row);
    if (point == null) {
      return "";
    }
    String place =
        "X %s  Y %s  Z %s mm"
            .formatted(
                DisplayText.decimal(point.getX(), 1),
                DisplayText.decimal(point.getY(), 1),
                DisplayText.decimal(point.getZ(), 1));
    float type = types.at(column, row);
    String shape =
        Float.isNaN(type)
            ? ""
            : "\nH %s  K %s  %s"
                .formatted(
                    DisplayText.decimal(mean.at(column, row), 4),
                    DisplayText.decimal(gaussian.at(column, row), 4),
                    SurfaceType.numbered((int) type).label());
    String gap =
        distance == null
            ? ""
            : Float.isNaN(distance.at(column, row))
                ? "\nNot compared"
                : "\nProbe higher by " + DisplayText.decimal(distance.at(column, row), 1) + " mm";
    return place
        + shape
        + gap
        + (measured.at(column, row) > 0.5 ? "" : "\nFilled in, not measured");
  }

  private static Raster stage(Map<Stage, Raster> stages, Stage stage) {
    return Objects.requireNonNull(stages.get(stage), stage.name());
  }

  private static int step(int known, int most) {
    return Math.max(1, (int) Math.ceil(Math.sqrt((double) known / most)));
  }

  /** The low end, middle and high end along an axis; stray points do not count. */
  private static float[] range(ScanMesh mesh, int axis) {
    int count = mesh.pixels().length;
    if (count == 0) {
      return new float[3];
    }
    Raster along = Raster.of(count, 1, (i, _) -> mesh.geometry().points()[3 * i + axis]);
    return new float[] {along.quantile(0.002), along.quantile(0.5), along.quantile(0.998)};
  }

  /** Cleaning fills holes in depth only, so X and Y are carried across each hole in its row. */
  private static Raster bridged(Raster coordinate) {
    float[] values = coordinate.values().clone();
    int width = coordinate.width();
    for (int start = 0; start < values.length; start += width) {
      int before = -1;
      for (int i = start; i < start + width; i++) {
        if (!Float.isNaN(values[i])) {
          for (int gap = before + 1; before >= 0 && gap < i; gap++) {
            values[gap] =
                values[before] + (values[i] - values[before]) * (gap - before) / (i - before);
          }
          before = i;
        }
      }
    }
    return new Raster(width, coordinate.height(), values);
  }
}
