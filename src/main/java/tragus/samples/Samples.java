package tragus.samples;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tragus.core.Problem;
import tragus.core.sample.Eyes;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Located;
import tragus.core.sample.Modality;
import tragus.core.sample.Raster;
import tragus.core.sample.Sample;
import tragus.core.sample.Source;
import tragus.io.OpenedFile;
import tragus.io.image.ImageFile;
import tragus.io.range.MissingHints;
import tragus.recognition.ear.locate.EarFile;
import tragus.recognition.ear.locate.EarLocator;
import tragus.recognition.face.detect.EyeLocator;
import tragus.recognition.face.method.GivenEyes;
import tragus.recognition.face.method.Preparation;
import tragus.recognition.method.Capture;
import tragus.recognition.method.Reading;
import tragus.records.people.Original;
import tragus.records.searches.Step;

/** The one way from a file to a sample. A {@link Problem} leaves naming the file to the caller. */
public final class Samples {
  private Samples() {}

  /** Given landmarks are taken as they are. */
  public static Sample load(Source source) {
    Landmarks given = source.landmarks();
    return given == null ? read(source, List.of()).sample() : open(source, List.of()).at(given);
  }

  /** A stored original, exactly as it was used. */
  public static Sample stored(Path file, Original original, List<Step> steps) {
    return open(new Source(file, original.modality(), null, original.hints()), steps)
        .at(original.landmarks());
  }

  /** As {@link #read}, for a manifest's row, whose eyes may belong to a copy of another size. */
  public static Reading readListed(Source source) {
    return read(source, List.of(), true);
  }

  /** Opens the file and locates what the source does not give. Finding nothing is no failure. */
  public static Reading read(Source source, List<Step> steps) {
    return read(source, steps, false);
  }

  private static Reading read(Source source, List<Step> steps, boolean mend) {
    Capture capture = open(source, steps);
    Landmarks given = source.landmarks();
    if (given instanceof Eyes eyes
        && capture instanceof Capture.Image image
        && image.modality() != Modality.THERMAL) {
      return withGivenEyes(image, eyes.inImageOrder(), mend);
    }
    if (given != null) {
      return new Reading(capture, List.of(new Located<>(given, 1, false)), List.of());
    }
    try {
      List<Located<? extends Landmarks>> found =
          switch (capture) {
            case Capture.Image image -> List.copyOf(faces(image));
            case Capture.Scan scan -> List.of(EarLocator.find(scan.scan(), source.hints().side()));
          };
      return new Reading(capture, found, List.of());
    } catch (Problem nothingFound) {
      return new Reading(capture, List.of(), List.of(nothingFound.getMessage()));
    }
  }

  private static Reading withGivenEyes(Capture.Image image, Eyes given, boolean mend) {
    List<Eyes> missed =
        given.distance() < 1 ? List.of() : GivenEyes.facesMissedBy(given, image.raster());
    Optional<Eyes> rescaled =
        missed.stream().filter(face -> mend && GivenEyes.areRescaled(given, face)).findFirst();
    Capture noted =
        missed.isEmpty()
            ? image
            : image.noting(
                rescaled.isPresent()
                    ? "The given eyes belong to a copy of another size, so the eyes were located anew."
                    : "The given eyes lie beside the face that was found in the picture. Check them.");
    return new Reading(
        noted, List.of(new Located<>(rescaled.orElse(given), 1, !missed.isEmpty())), List.of());
  }

  public static Capture open(Source source, List<Step> steps) {
    if (source.modality().isFace()) {
      OpenedFile<Raster> image =
          steps.reversed().stream()
              .filter(Step.Window.class::isInstance)
              .map(Step.Window.class::cast)
              .findFirst()
              .map(
                  window ->
                      new OpenedFile<>(
                          ImageFile.windowed(source.path(), window.low(), window.high()),
                          List.of()))
              .orElseGet(() -> ImageFile.open(source.path(), source.modality()));
      return new Capture.Image(
          source.modality(), Preparation.apply(image.content(), steps), image.notes());
    }
    if (!steps.isEmpty()) {
      throw new Problem("Preparation steps are for images; a range scan is used as it is.");
    }
    var scan = EarFile.open(source.path(), source.hints());
    return new Capture.Scan(scan.content(), scan.notes());
  }

  private static List<Located<Eyes>> faces(Capture.Image image) {
    if (image.modality() == Modality.THERMAL) {
      throw new Problem(
          "The eyes of a thermal image must be placed by hand: in the window, with --eyes, or in the manifest's eye columns.");
    }
    var faces = EyeLocator.find(image.raster());
    if (faces.isEmpty()) {
      throw new Problem(
          "No face was found. If there is one, place its eyes by hand: in the window, with --eyes, or in the manifest's eye columns.");
    }
    return faces;
  }

  /** Refuses a file that could not be read whatever the user went on to say about it. */
  public static void requireReadable(Source source) {
    try {
      open(source, List.of());
    } catch (Problem problem) {
      if (MissingHints.of(problem).isEmpty()) {
        throw problem;
      }
    }
  }
}
