package tragus.search;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.core.Progress;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.core.sample.Source;
import tragus.io.video.Clip;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.Capture;
import tragus.recognition.method.NetworkShelf;
import tragus.recognition.method.Track;
import tragus.records.searches.Step;
import tragus.samples.OpenSample;
import tragus.samples.Samples;
import tragus.vision.Framing;
import tragus.vision.Picture;

/** Turns a video into probes: the best frames of one person's track are searched as one. */
public final class ClipProbes {
  private static final int PORTRAIT = 132;

  private ClipProbes() {}

  /** Everyone who appears in it. */
  public static Track.Followed follow(Source clip, NetworkShelf networks, Progress progress) {
    return Methods.locator(clip.modality()).with(networks).follow(clip, progress);
  }

  public static Step.Frame step(Path clip, int number) {
    return new Step.Frame(number, Clip.of(clip).seconds(number));
  }

  /**
   * The best frames of the track with this number, from 1, with what is known of the video as a
   * whole.
   */
  public static List<Probe> of(Probe clip, Track.Followed followed, int number) {
    Track track = followed.tracks().get(number - 1);
    String which =
        "Track " + number + " of " + followed.tracks().size() + ", seen from " + track.span() + ".";
    List<String> notes = Stream.concat(Stream.of(which), followed.notes().stream()).toList();
    return track.best().stream()
        .map(seen -> at(clip, seen.frame(), located(clip, seen)).noting(notes, seen.doubtful()))
        .toList();
  }

  /** The head in a track's best frame, small. */
  public static Picture portrait(Source clip, Track track) {
    Track.Sighting best = track.best().getFirst();
    List<Step> steps = List.of(best.frame());
    Capture capture = Samples.open(clip, steps);
    return Framing.reduced(
        new OpenSample(clip.path(), steps, capture, Samples.at(capture, best.landmarks()))
            .portrait(),
        PORTRAIT);
  }

  /** Landmarks that need confirming are left for the search to propose again, and so to refuse. */
  private static @Nullable Landmarks located(Probe clip, Track.Sighting seen) {
    return clip.source().modality() == Modality.THERMAL ? null : seen.landmarks();
  }

  private static Probe at(Probe clip, Step.Frame frame, @Nullable Landmarks landmarks) {
    List<Step> steps =
        Stream.concat(
                Stream.of(frame),
                clip.steps().stream().filter(step -> !(step instanceof Step.Frame)))
            .toList();
    return clip.withSource(clip.source().withLandmarks(landmarks)).withSteps(steps);
  }
}
