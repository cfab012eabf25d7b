package tragus.recognition.face.method;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Supplier;
import tragus.core.sample.Eyes;
import tragus.core.sample.FaceLandmarks;
import tragus.core.sample.FileHints;
import tragus.core.sample.Grid;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Stage;
import tragus.core.sample.Trace;
import tragus.io.image.ImageFile;
import tragus.io.video.Clip;
import tragus.recognition.face.FaceViews;
import tragus.recognition.face.align.FaceCrop;
import tragus.recognition.face.features.Grain;
import tragus.recognition.face.pose.PoseEstimator;
import tragus.recognition.face.prepare.Preparation;
import tragus.recognition.method.Capture;
import tragus.recognition.method.Quality;
import tragus.recognition.method.Views;
import tragus.records.searches.Step;
import tragus.vision.Filters;
import tragus.vision.Framing;
import tragus.vision.Picture;

/** Faces as people look at them, and as the matchers do. */
final class FacePictures implements Views {
  @Override
  public Grid grid() {
    return FaceViews.PATCHES;
  }

  @Override
  public Stage crop() {
    return Stage.FACE_CROP;
  }

  @Override
  public SequencedMap<Stage, String> reported() {
    var captions = new LinkedHashMap<Stage, String>();
    captions.put(Stage.FACE_CROP, "aligned crop");
    captions.put(Stage.DOG, "edges (DoG)");
    captions.put(Stage.CSDN, "contrast (CSDN)");
    captions.put(Stage.GAUSSIAN, "smoothed");
    return captions;
  }

  @Override
  public float[] trace(Sample sample, Preset preset, Trace trace) {
    FaceViews.trace((Sample.Face) sample, trace);
    return new float[0];
  }

  @Override
  public boolean mirrors(Landmarks landmarks) {
    return false;
  }

  @Override
  public SequencedMap<String, Picture> asRead(Capture capture) {
    return new LinkedHashMap<>(Map.of("input", Picture.grey(capture.raster(), 0, 1)));
  }

  @Override
  public Picture whole(Path file, List<Step> steps, Capture capture) {
    return inColour(file, capture.modality(), capture.hints(), steps);
  }

  @Override
  public Optional<Picture> further(Picture whole, List<Step> steps) {
    return Preparation.window(steps).isPresent()
        ? Optional.empty()
        : Optional.of(Preparation.apply(whole, steps));
  }

  static Picture inColour(Path file, Modality modality, FileHints hints, List<Step> steps) {
    Picture whole =
        Clip.isOne(file)
            ? VideoFaces.frame(file, steps).content()
            : Preparation.window(steps)
                .map(
                    window ->
                        Picture.grey(
                            ImageFile.of(file, hints)
                                .windowed(window.low(), window.high())
                                .content(),
                            0,
                            1))
                .orElseGet(() -> ImageFile.of(file, hints).picture(modality));
    return Preparation.apply(whole, steps);
  }

  @Override
  public Picture portrait(Sample sample, Supplier<Picture> whole) {
    return Framing.head(whole.get(), ((Sample.Face) sample).landmarks().frame());
  }

  @Override
  public Plate plate(Sample sample, Supplier<Picture> whole) {
    return new Plate(whole.get(), 1, Framing.ofHead(((Sample.Face) sample).landmarks().frame()));
  }

  @Override
  public List<Quality> quality(Sample sample) {
    Raster crop = stage(sample, Preset.TUNED, Stage.FACE_CROP);
    // The middle of the crop is face; its rim is hair and background.
    Raster middle =
        Raster.of(
            crop.width() * 3 / 5,
            crop.height() / 2,
            (c, r) -> crop.at(c + crop.width() / 5, r + crop.height() / 3));
    double sharpness = detail(middle, 1) / Math.max(1e-9, detail(middle, 4));
    double clipped = middle.map(grey -> grey < 0.004 || grey > 0.996 ? 1 : 0).mean();
    FaceLandmarks landmarks = ((Sample.Face) sample).landmarks();
    double distance = landmarks.size();
    Grain grain = Grain.of(FaceCrop.of((Sample.Face) sample));
    return List.of(
        Quality.of(
            landmarks instanceof Eyes ? "Between the eyes" : "Eyes to mouth",
            "%.0f px",
            distance,
            distance < 30),
        Quality.of(
            "Sharpness",
            "%.2f",
            sharpness,
            sharpness < 0.13 && sample.modality() != Modality.THERMAL),
        Quality.of(
            "Clipped to black or white",
            "%.0f%% of the face",
            100 * clipped,
            clipped > 0.1 && sample.modality() != Modality.SKETCH),
        Quality.of("Grain", "%.2f", grain.ratio(), grain.heavy()),
        new Quality(Quality.POSE, PoseEstimator.of((Sample.Face) sample).inWords(), false));
  }

  @Override
  public Optional<Gap> gap(Sample probe, Sample reference) {
    return Optional.empty();
  }

  /** The strength of what a blur of this size would remove. */
  private static double detail(Raster image, double sigma) {
    Raster blurred = Filters.gaussian(image, sigma);
    return Math.sqrt(
        Raster.of(
                image.width(),
                image.height(),
                (c, r) -> Math.pow(image.at(c, r) - blurred.at(c, r), 2))
            .mean());
  }
}
