package tragus.service;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import tragus.core.sample.Grid;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Stage;
import tragus.core.sample.Trace;
import tragus.recognition.ear.EarViews;
import tragus.recognition.face.FaceViews;

/**
 * What the matchers see, for viewers, reports and {@code tragus inspect}. It needs no workspace.
 */
public final class Inspection {
  /** Millimetres between the pixels of an ear's region. */
  public static final double EAR_PITCH = EarViews.PITCH;

  /**
   * The gap between two aligned ears.
   *
   * @param signed in millimetres at each pixel of the region; NaN where they do not overlap
   */
  public record Distance(double millimetres, Raster signed) {}

  private Inspection() {}

  /** A face's patches over its crop, or an ear's blocks over its region. */
  public static Grid grid(Modality modality) {
    return modality.isFace() ? FaceViews.PATCHES : EarViews.BLOCKS;
  }

  /** A face's crop and filtered images, or an ear's region, curvatures and surface types. */
  public static Map<Stage, Raster> stages(Sample sample, Preset preset) {
    Map<Stage, Raster> stages = new EnumMap<>(Stage.class);
    switch (sample) {
      case Sample.Face face -> FaceViews.trace(face, Trace.into(stages));
      case Sample.Ear ear -> lhst(ear, preset, Trace.into(stages));
    }
    return stages;
  }

  /** One of those pictures, without making the others. */
  public static Raster stage(Sample sample, Preset preset, Stage wanted) {
    Map<Stage, Raster> stages = new EnumMap<>(Stage.class);
    Trace only =
        (stage, picture) -> {
          if (stage == wanted) {
            stages.put(stage, picture.get());
          }
        };
    switch (sample) {
      case Sample.Face face -> FaceViews.trace(face, only);
      case Sample.Ear ear -> lhst(ear, preset, only);
    }
    return Objects.requireNonNull(stages.get(wanted));
  }

  /** Depth, curvatures and surface types over a whole scan. */
  public static Map<Stage, Raster> scanStages(RangeScan scan) {
    Map<Stage, Raster> stages = new EnumMap<>(Stage.class);
    EarViews.traceScan(scan, Trace.into(stages));
    return stages;
  }

  /** For each block in turn, the share of each of the nine surface types. */
  public static float[] lhst(Sample.Ear ear, Preset preset, Trace trace) {
    return EarViews.lhst(ear, preset, trace);
  }

  /** How far two ears lie apart once aligned, over the probe's tuned region. */
  public static Distance distance(Sample.Ear probe, Sample.Ear reference) {
    var distance = EarViews.distance(probe, reference);
    return new Distance(distance.millimetres(), distance.signed());
  }

  /** The usual millimetres between a scan's pixels. */
  public static double spacing(RangeScan scan) {
    Raster x = scan.x();
    float step =
        Raster.of(
                x.width(),
                Math.ceilDiv(x.height(), 4),
                (c, r) -> c == 0 ? Double.NaN : Math.abs(x.at(c, 4 * r) - x.at(c - 1, 4 * r)))
            .quantile(0.5);
    return step > 0 ? step : EAR_PITCH;
  }
}
