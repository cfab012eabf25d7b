package tragus.recognition.ear;

import tragus.core.EarPose;
import tragus.core.Grid;
import tragus.core.Preset;
import tragus.core.Problem;
import tragus.core.RangeScan;
import tragus.core.Raster;
import tragus.core.Sample;
import tragus.core.Side;
import tragus.core.Stage;
import tragus.core.Trace;
import tragus.recognition.Matcher;

/** What the ear matcher sees, for viewers and reports. */
public final class EarViews {
  /** The blocks of the region. */
  public static final Grid BLOCKS = Blocks.OF_REGION;

  /** Millimetres between the region's pixels. */
  public static final double PITCH = EarRegion.PITCH;

  /** A gap is filled for display only this near to measured surface all round. */
  private static final double SMALL_GAP_MM = 1.5;

  private EarViews() {}

  /** Nine shares for each block; the tuned preset gives NaN for a block hidden or unmeasured. */
  public static float[] lhst(Sample.Ear ear, Preset preset, Trace trace) {
    return EarFeature.LHST.of(EarRegion.cut(EarFrame.of(ear, preset), preset, trace), trace);
  }

  /** The same for an ear already cut out, whose depth runs from 0 (far) to 1 (near). */
  public static float[] lhstOfRegion(Raster region, Preset preset, Trace trace) {
    if (Math.min(region.width(), region.height()) < BLOCKS.size()) {
      throw new Problem(
          "The region is smaller than one block. It should be about 65 pixels wide and 96 high.");
    }
    EarRegion given = EarRegion.given(region, preset);
    trace.offer(Stage.EAR_REGION, given::depth);
    trace.offer(Stage.EAR_MEASURED, given::counted);
    return EarFeature.LHST.of(given, trace);
  }

  /** Offers the whole scan's depth, curvatures (per mm and per mm²) and surface types. */
  public static void traceScan(RangeScan scan, Trace trace) {
    double spacing = ScanGeometry.pitch(scan);
    double pitch = spacing > 0 ? spacing : PITCH;
    Raster measured = Cleaning.withoutSpikes(scan.z(), pitch);
    Raster depth = Gaps.bridged(measured, Math.clamp(SMALL_GAP_MM / pitch, 1, 8));
    trace.offer(Stage.SCAN_DEPTH, () -> depth);

    Curvature perPixel = Curvature.of(Gaps.filled(depth).map(z -> z / pitch), Preset.TUNED);
    trace.offer(
        Stage.SCAN_MEAN_CURVATURE, () -> Gaps.masked(perPixel.mean().map(h -> h / pitch), depth));
    trace.offer(
        Stage.SCAN_GAUSSIAN_CURVATURE,
        () -> Gaps.masked(perPixel.gaussian().map(k -> k / (pitch * pitch)), depth));
    trace.offer(
        Stage.SCAN_SURFACE_TYPES,
        () -> Gaps.masked(perPixel.standardised(Gaps.known(depth)).surfaceTypes(), depth));
  }

  /** Aligns two ears as the tuned preset does. A right ear is mirrored, so sides may differ. */
  public static SurfaceDistance distance(Sample.Ear probe, Sample.Ear reference) {
    Matcher matcher = EarMatchers.of(Preset.TUNED, EarMethod.ICP);
    var icp = new Icp(EarTemplate.surface(matcher.probe(probe, Trace.NONE)), Preset.TUNED);
    EarSurface surface = EarTemplate.surface(matcher.probe(reference, Trace.NONE));
    var tangent = new Tangent(surface);
    Motion motion = icp.onto(tangent);
    Lattice grid = EarRegion.GRID;
    Raster region = EarFrame.of(probe, Preset.TUNED).seen(grid);
    Raster signed =
        Raster.of(
            grid.columns(),
            grid.rows(),
            (c, r) -> {
              double x = grid.x(c);
              double y = grid.y(r);
              double z = region.at(c, r);
              return tangent.under(motion.x(x, y, z), motion.y(x, y, z), motion.z(x, y, z))
                  ? tangent.distance
                  : Double.NaN;
            });
    return new SurfaceDistance(icp.distance(surface), signed);
  }

  /** The ear as if it had been located wrongly, by a turn and by pixels of its region. */
  public static Sample.Ear misplaced(Sample.Ear ear, double degrees, double back, double down) {
    EarPose pose = ear.landmarks();
    double pixels = PITCH / ScanGeometry.atPixel(ear.scan(), pose.column(), pose.row()).pitch();
    int mirror = pose.side() == Side.LEFT ? 1 : -1;
    double cos = Math.cos(Math.toRadians(pose.degrees()));
    double sin = Math.sin(Math.toRadians(pose.degrees()));
    return new Sample.Ear(
        ear.scan(),
        new EarPose(
            pose.column() + pixels * (mirror * back * cos - down * sin),
            pose.row() + pixels * (mirror * back * sin + down * cos),
            pose.degrees() + mirror * degrees,
            pose.side()));
  }
}
