package tragus.samples;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tragus.core.Destination;
import tragus.core.sample.HeadPose;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Source;
import tragus.core.sample.Stage;
import tragus.core.sample.Trace;
import tragus.io.image.ImageFile;
import tragus.recognition.ear.EarViews;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.Capture;
import tragus.recognition.method.NetworkShelf;
import tragus.recognition.method.Quality;
import tragus.recognition.method.Reading;
import tragus.recognition.method.Views;
import tragus.records.searches.Step;
import tragus.vision.Palette;
import tragus.vision.Picture;

/**
 * All that can be seen of one file without a gallery.
 *
 * @param found each face, or the ear, the most prominent first
 * @param lhst an ear's feature vector; empty for anything else
 */
public record Inspected(
    Capture capture,
    List<Landmarks> found,
    boolean doubtful,
    @Nullable HeadPose pose,
    List<Quality> quality,
    Map<Stage, Raster> stages,
    float[] lhst,
    List<String> problems) {

  public static Inspected of(
      Source source, List<Step> steps, Preset preset, NetworkShelf networks) {
    Reading reading = Samples.read(source, steps, networks);
    if (reading.found().isEmpty()) {
      return new Inspected(
          reading.capture(),
          List.of(),
          false,
          null,
          List.of(),
          Map.of(),
          new float[0],
          List.of(Objects.requireNonNull(reading.unclear()).commandMessage()));
    }
    Sample sample = reading.sample();
    List<Landmarks> found = new ArrayList<>(reading.found());
    found.set(0, sample.landmarks());
    Views views = Methods.views(source.modality());
    Map<Stage, Raster> stages = new EnumMap<>(Stage.class);
    float[] features = views.trace(sample, preset, Trace.into(stages));
    return new Inspected(
        reading.capture(),
        found,
        reading.doubtful(),
        reading.locator().pose(sample).orElse(null),
        views.quality(sample).stream()
            .map(figure -> figure.withLandmarks(reading.doubtful()))
            .toList(),
        stages,
        features,
        reading.isProposal()
            ? List.of(Objects.requireNonNull(reading.unclear()).commandMessage())
            : List.of());
  }

  /** An ear that is already cut out. */
  public static Inspected region(Path file, Preset preset) {
    Raster region = ImageFile.read(file, Modality.EAR);
    Map<Stage, Raster> stages = new EnumMap<>(Stage.class);
    float[] lhst = EarViews.lhstOfRegion(region, preset, Trace.into(stages));
    return new Inspected(
        new Capture.Image(Modality.PHOTO, region, List.of()),
        List.of(),
        false,
        null,
        List.of(),
        stages,
        lhst,
        List.of());
  }

  /** Writes the input as it was read and each stage, and returns the files. */
  public List<Path> writePictures(Destination folder) {

    Map<String, Picture> pictures = Methods.views(capture.modality()).asRead(capture);
    stages.forEach(
        (stage, raster) -> pictures.put(stage.spelling(), Palette.picture(stage, raster)));
    Map<Path, Picture> files = new LinkedHashMap<>();
    pictures.forEach(
        (name, picture) -> files.put(PictureFiles.checked(folder.resolve(name + ".png")), picture));
    files.forEach((file, picture) -> PictureFiles.write(picture, file));
    return List.copyOf(files.keySet());
  }
}
