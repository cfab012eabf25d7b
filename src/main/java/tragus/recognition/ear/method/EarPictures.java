package tragus.recognition.ear.method;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Supplier;
import tragus.core.sample.EarPose;
import tragus.core.sample.Grid;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Preset;
import tragus.core.sample.Sample;
import tragus.core.sample.Side;
import tragus.core.sample.Stage;
import tragus.core.sample.Trace;
import tragus.recognition.ear.EarViews;
import tragus.recognition.ear.locate.EarLikeness;
import tragus.recognition.method.Capture;
import tragus.recognition.method.Quality;
import tragus.recognition.method.Views;
import tragus.records.searches.Step;
import tragus.vision.Cutout;
import tragus.vision.Palette;
import tragus.vision.Picture;

/** Ears as people look at them, and as the matchers do. */
final class EarPictures implements Views {
  @Override
  public Grid grid() {
    return EarViews.BLOCKS;
  }

  @Override
  public Stage crop() {
    return Stage.EAR_REGION;
  }

  @Override
  public SequencedMap<Stage, String> reported() {
    var captions = new LinkedHashMap<Stage, String>();
    captions.put(Stage.EAR_REGION, "depth");
    captions.put(Stage.SURFACE_TYPES, "surface types");
    return captions;
  }

  @Override
  public float[] trace(Sample sample, Preset preset, Trace trace) {
    return EarViews.lhst((Sample.Ear) sample, preset, trace);
  }

  /** The matcher turns a right ear into a left one. */
  @Override
  public boolean mirrors(Landmarks landmarks) {
    return ((EarPose) landmarks).side() == Side.RIGHT;
  }

  @Override
  public SequencedMap<String, Picture> asRead(Capture capture) {
    var pictures = new LinkedHashMap<String, Picture>();
    WholeScan.stages(((Capture.Scan) capture).scan())
        .forEach((stage, raster) -> pictures.put(stage.spelling(), Palette.picture(stage, raster)));
    return pictures;
  }

  @Override
  public Picture whole(Path file, List<Step> steps, Capture capture) {
    return Picture.grey(ShadedScan.whole(((Capture.Scan) capture).scan()), 0, 1);
  }

  @Override
  public Picture portrait(Sample sample, Supplier<Picture> whole) {
    return Picture.grey(ShadedScan.ear((Sample.Ear) sample), 0, 1);
  }

  @Override
  public Plate plate(Sample sample, Supplier<Picture> whole) {
    Picture lit = portrait(sample, whole);
    double width = (double) lit.width() / ReliefShading.ENLARGED;
    double height = (double) lit.height() / ReliefShading.ENLARGED;
    return new Plate(
        lit,
        ReliefShading.ENLARGED,
        new Cutout((width - 1) / 2, (height - 1) / 2, width, height, 0));
  }

  @Override
  public List<Quality> quality(Sample sample) {
    double missing = 1 - stage(sample, Preset.TUNED, Stage.EAR_MEASURED).mean();
    double spacing = WholeScan.spacing(((Sample.Ear) sample).scan());
    boolean unlike = EarLikeness.isMisplaced((Sample.Ear) sample);
    return List.of(
        new Quality(
            "Shape",
            unlike ? "unlike an ear here; check the canal, the turn and the side" : "like an ear",
            unlike),
        Quality.of("Missing points", "%.0f%% of the ear", 100 * missing, missing > 0.25),
        Quality.of("Point spacing", "%.2f mm", spacing, spacing > 1));
  }

  @Override
  public Optional<Gap> gap(Sample probe, Sample reference) {
    return Optional.of(EarGap.between((Sample.Ear) probe, (Sample.Ear) reference));
  }

  @Override
  public int closest(List<Sample> probes, Sample reference, boolean anySide) {
    if (probes.size() == 1) {
      return 0;
    }
    List<Double> gaps =
        probes.stream()
            .map(
                probe ->
                    anySide || probe.landmarks().side() == reference.landmarks().side()
                        ? EarViews.distance((Sample.Ear) probe, (Sample.Ear) reference)
                            .millimetres()
                        : Double.POSITIVE_INFINITY)
            .toList();
    return gaps.indexOf(Collections.min(gaps));
  }
}
