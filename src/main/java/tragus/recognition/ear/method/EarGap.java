package tragus.recognition.ear.method;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import tragus.core.sample.Preset;
import tragus.core.sample.RangeScan;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Stage;
import tragus.recognition.ear.EarViews;
import tragus.recognition.ear.icp.Icp;
import tragus.recognition.ear.icp.SurfaceDistance;
import tragus.recognition.ear.preprocess.RigidTransform;
import tragus.recognition.ear.preprocess.ScanCleaning;
import tragus.recognition.ear.preprocess.ScanPatch;
import tragus.recognition.method.AlignedPair;
import tragus.recognition.method.GapFigures;
import tragus.recognition.method.Views;

/** Lays one whole ear onto another, and maps the distance between them. */
final class EarGap {
  // From simulated booking and field scans: docs/ears.md gives the method.
  private static final GapFigures.Usual SAME_EAR = new GapFigures.Usual(0.23, 0.47, 0.85, 0.98);
  private static final GapFigures.Usual STRANGERS = new GapFigures.Usual(0.7, 0.98, 0.47, 0.75);

  private EarGap() {}

  static Views.Gap between(Sample.Ear probe, Sample.Ear reference) {
    SurfaceDistance distance = EarViews.distance(probe, reference);
    RigidTransform fromProbeScan = WholeEar.upright(probe.landmarks());
    RigidTransform ontoProbe =
        WholeEar.upright(reference.landmarks())
            .inverse()
            .then(distance.referenceFrame())
            .then(distance.probeFrame().inverse())
            .then(fromProbeScan);
    boolean mirrored = probe.landmarks().side() != reference.landmarks().side();
    Piece one = Piece.of(probe).moved(RigidTransform.NONE, false);
    Piece other = Piece.of(reference).moved(ontoProbe, mirrored);
    UnaryOperator<RangeScan> asScanned = fromProbeScan.inverse()::apply;
    Raster ofProbe = scored(one.standingOutFrom(other), asScanned.apply(one.points), distance);
    Raster ofReference =
        scored(other.standingOutFrom(one), asScanned.apply(other.points), distance);
    var pair = new AlignedPair(one.laid(ofProbe), other.laid(ofReference.map(mm -> -mm)), mirrored);
    return new Views.Gap(pair, figures(distance, ofProbe, one.pitch));
  }

  /** The map shows only the area that the figures speak of. */
  private static Raster scored(Raster signed, RangeScan scanned, SurfaceDistance distance) {
    return Raster.of(
        signed.width(),
        signed.height(),
        (c, r) ->
            distance.onPinna(scanned.x().at(c, r), scanned.y().at(c, r), scanned.z().at(c, r))
                ? signed.at(c, r)
                : Double.NaN);
  }

  private static GapFigures figures(SurfaceDistance distance, Raster signed, double pitch) {
    int compared = 0;
    int agreeing = 0;
    for (float mm : signed.values()) {
      if (!Float.isNaN(mm)) {
        compared++;
        agreeing += Math.abs(mm) <= GapFigures.AGREES_MM ? 1 : 0;
      }
    }
    return new GapFigures(
        distance.millimetres(),
        Icp.mostMm(Preset.TUNED),
        (double) agreeing / Math.max(1, compared),
        compared * pitch * pitch / 100,
        SAME_EAR,
        STRANGERS);
  }

  /** A whole ear without its spikes, and the part of it that is skin. */
  private record Piece(RangeScan points, RangeScan skin, Map<Stage, Raster> stages, double pitch) {
    static Piece of(Sample.Ear ear) {
      WholeEar whole = WholeEar.of(ear);
      double pitch = WholeScan.spacing(ear.scan());
      RangeScan read = whole.points();
      var points = new RangeScan(read.x(), read.y(), ScanCleaning.withoutSpikes(read.z(), pitch));
      return new Piece(
          points, new ScanPatch(points, pitch).withoutHair().points(), whole.stages(), pitch);
    }

    /** A mirror turns a mesh inside out, unless its columns also change their order. */
    Piece moved(RigidTransform motion, boolean mirrors) {
      UnaryOperator<Raster> ordered = mirrors ? Raster::mirrored : UnaryOperator.identity();
      UnaryOperator<RangeScan> move =
          scan ->
              motion.apply(
                  new RangeScan(
                      ordered.apply(scan.x()), ordered.apply(scan.y()), ordered.apply(scan.z())));
      RangeScan moved = move.apply(points);
      Map<Stage, Raster> reordered = new EnumMap<>(stages);
      reordered.replaceAll((_, raster) -> ordered.apply(raster));
      reordered.put(Stage.SCAN_DEPTH, moved.z());
      return new Piece(moved, move.apply(skin), reordered, pitch);
    }

    Raster standingOutFrom(Piece other) {
      var closest = new ClosestPoints(other.skin, other.pitch);
      return Raster.of(
          skin.width(),
          skin.height(),
          (c, r) ->
              skin.has(c, r) ? closest.signedDistance(ClosestPoints.at(skin, c, r)) : Double.NaN);
    }

    AlignedPair.Laid laid(Raster signed) {
      return new AlignedPair.Laid(points, stages, signed);
    }
  }
}
