package tragus.samples;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tragus.core.Destination;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Located;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Source;
import tragus.core.sample.Stage;
import tragus.core.sample.Trace;
import tragus.io.image.ImageFile;
import tragus.recognition.ear.EarViews;
import tragus.recognition.method.Capture;
import tragus.recognition.method.Quality;
import tragus.recognition.method.Reading;
import tragus.records.searches.Step;
import tragus.service.Inspection;
import tragus.store.files.WholeFile;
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
    List<Quality> quality,
    Map<Stage, Raster> stages,
    float[] lhst,
    List<String> problems) {

  public static Inspected of(Source source, List<Step> steps, Preset preset) {
    Reading reading = Samples.read(source, steps);
    if (reading.found().isEmpty()) {
      return new Inspected(
          reading.capture(),
          List.of(),
          false,
          List.of(),
          Map.of(),
          new float[0],
          reading.problems());
    }
    Sample sample = reading.sample();
    List<Landmarks> found =
        new ArrayList<>(reading.found().stream().map(Located::landmarks).toList());
    found.set(0, sample.landmarks());
    float[] lhst =
        sample instanceof Sample.Ear ear ? Inspection.lhst(ear, preset, Trace.NONE) : new float[0];
    return new Inspected(
        reading.capture(),
        found,
        reading.doubtful(),
        Quality.of(sample),
        Inspection.stages(sample, preset),
        lhst,
        List.of());
  }

  /** An ear that is already cut out. */
  public static Inspected region(Path file, Preset preset) {
    Raster region = ImageFile.read(file, Modality.EAR);
    Map<Stage, Raster> stages = new EnumMap<>(Stage.class);
    float[] lhst = EarViews.lhstOfRegion(region, preset, Trace.into(stages));
    return new Inspected(
        new Capture.Image(Modality.EAR, region, List.of()),
        List.of(),
        false,
        List.of(),
        stages,
        lhst,
        List.of());
  }

  /** Writes the input as it was read and each stage, and returns the files. */
  public List<Path> writePictures(Destination folder) {
    Map<String, Picture> pictures = new LinkedHashMap<>();
    switch (capture) {
      case Capture.Image image -> pictures.put("input", Picture.grey(image.raster(), 0, 1));
      case Capture.Scan scan ->
          Inspection.scanStages(scan.scan())
              .forEach(
                  (stage, raster) ->
                      pictures.put(stage.spelling(), Palette.picture(stage, raster)));
    }
    stages.forEach(
        (stage, raster) -> pictures.put(stage.spelling(), Palette.picture(stage, raster)));
    Map<Path, Picture> files = new LinkedHashMap<>();
    pictures.forEach(
        (name, picture) -> files.put(PictureFiles.checked(folder.resolve(name + ".png")), picture));
    files.forEach((file, picture) -> PictureFiles.write(picture, file));
    return List.copyOf(files.keySet());
  }
}
