package tragus.samples;

import java.util.List;
import tragus.core.Problem;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Sample;
import tragus.core.sample.Source;
import tragus.io.MissingHints;
import tragus.io.video.Clip;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.Capture;
import tragus.recognition.method.Locator;
import tragus.recognition.method.NetworkShelf;
import tragus.recognition.method.Reading;
import tragus.records.searches.Step;
import tragus.vision.Picture;

/** Reads files as samples. A {@link Problem} leaves naming the file to the caller. */
public final class Samples {
  private Samples() {}

  /** Given landmarks are taken as they are. */
  public static Sample load(Source source) {
    return load(source, NetworkShelf.NONE);
  }

  /** The same, with networks to locate what is not given. */
  public static Sample load(Source source, NetworkShelf networks) {
    Landmarks given = source.landmarks();
    requireStill(source, List.of());
    return given == null
        ? read(source, List.of(), networks).sample()
        : at(open(source, List.of()), given);
  }

  /** Opens the file, and locates what the source does not give. Finding nothing is no failure. */
  public static Reading read(Source source, List<Step> steps, NetworkShelf networks) {
    return read(source, steps, networks, false);
  }

  /** The same for a manifest's row, whose landmarks may belong to a copy of another size. */
  public static Reading readListed(Source source, NetworkShelf networks) {
    return read(source, List.of(), networks, true);
  }

  private static Reading read(
      Source source, List<Step> steps, NetworkShelf networks, boolean mend) {
    requireStill(source, steps);
    Locator locator = Methods.locator(source.modality()).with(networks);
    Landmarks given = source.landmarks();
    return given == null
        ? locator.locate(source, steps)
        : locator.check(locator.open(source, steps), given, mend);
  }

  /** Whether it is a video of which no frame has been chosen. */
  public static boolean isWholeClip(Source source, List<Step> steps) {
    return Step.Frame.in(steps).isEmpty() && Clip.isOne(source.path());
  }

  /** The first frame may show anybody, so it is never taken unasked. */
  private static void requireStill(Source source, List<Step> steps) {
    if (isWholeClip(source, steps)) {
      throw new Problem(
          Problem.Code.AMBIGUOUS,
          "This is a video, where one picture is needed. Choose a frame, or save one as a picture.");
    }
  }

  public static Capture open(Source source, List<Step> steps) {
    return Methods.locator(source.modality()).open(source, steps);
  }

  /** The file after these steps, as people look at it. */
  public static Picture whole(Source source, List<Step> steps) {
    return Methods.views(source.modality()).whole(source.path(), steps, open(source, steps));
  }

  /** The sample with these landmarks, or a {@link Problem} if they cannot be right. */
  public static Sample at(Capture capture, Landmarks landmarks) {
    return Methods.locator(capture.modality()).sample(capture, landmarks);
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
