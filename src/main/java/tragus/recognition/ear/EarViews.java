package tragus.recognition.ear;

import tragus.core.Problem;
import tragus.core.sample.EarPose;
import tragus.core.sample.Grid;
import tragus.core.sample.Preset;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Side;
import tragus.core.sample.Stage;
import tragus.core.sample.Trace;
import tragus.recognition.ear.features.BlockHistograms;
import tragus.recognition.ear.features.Curvature;
import tragus.recognition.ear.features.EarFeature;
import tragus.recognition.ear.features.SurfaceTypeMap;
import tragus.recognition.ear.icp.EarSurface;
import tragus.recognition.ear.icp.SurfaceDistance;
import tragus.recognition.ear.preprocess.Gaps;
import tragus.recognition.ear.preprocess.ScanCleaning;
import tragus.recognition.ear.preprocess.ScanGeometry;
import tragus.recognition.ear.region.EarRegion;
import tragus.recognition.ear.region.NormalisedEar;

/** What the ear matcher sees, for viewers and reports. */
public final class EarViews {
  /** The blocks of the region. */
  public static final Grid BLOCKS = BlockHistograms.OF_REGION;

  /** Millimetres between the region's pixels. */
  public static final double PITCH = EarRegion.PITCH;

  /** A gap is filled for display only this near to measured surface all round. */
  private static final double SMALL_GAP_MM = 1.5;

  private EarViews() {}

  /** Nine shares for each block; the tuned preset gives NaN for a block hidden or unmeasured. */
  public static float[] lhst(Sample.Ear ear, Preset preset, Trace trace) {
    EarRegion region = EarRegion.cut(NormalisedEar.of(ear, preset), preset, trace);
    return EarPipeline.features(region, EarFeature.LHST, trace);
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
    return EarPipeline.features(given, EarFeature.LHST, trace);
  }

  /** Offers the whole scan's depth, curvatures (per mm and per mm²) and surface types. */
  public static void traceScan(RangeScan scan, Trace trace) {
    double spacing = ScanGeometry.pitch(scan);
    double pitch = spacing > 0 ? spacing : PITCH;
    Raster measured = ScanCleaning.withoutSpikes(scan.z(), pitch);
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
        () -> Gaps.masked(SurfaceTypeMap.of(perPixel.standardised(Gaps.known(depth))), depth));
  }

  /** Aligns two ears as the tuned preset does. A right ear is mirrored, so sides may differ. */
  public static SurfaceDistance distance(Sample.Ear probe, Sample.Ear reference) {
    NormalisedEar one = NormalisedEar.of(probe, Preset.TUNED);
    NormalisedEar other = NormalisedEar.of(reference, Preset.TUNED);
    return SurfaceDistance.between(surface(one), one, surface(other), other);
  }

  /** Taken from a template, whose rounding is part of the score. */
  private static EarSurface surface(NormalisedEar ear) {
    return EarTemplate.surface(
        EarTemplate.of(Side.LEFT, EarSurface.of(ear, Preset.TUNED), new float[0]));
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
