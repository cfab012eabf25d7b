package tragus.recognition.method;

import java.util.List;
import tragus.core.Timecode;
import tragus.core.sample.Landmarks;
import tragus.records.searches.Step;

/**
 * One face as it was followed through a video. Someone who leaves and comes back has two.
 *
 * @param best the frames that are worth searching with, the best first
 */
public record Track(Step.Frame first, Step.Frame last, List<Sighting> best) {
  /** What to say of a video with none. */
  public static final String NONE_FOUND =
      "No face was found in the video. Small and turned ones are found only with a detector network, and not always then.";

  /** A face in one frame. */
  public record Sighting(Step.Frame frame, Landmarks landmarks, boolean doubtful) {}

  /** All of a video's tracks in order of appearance, and what must be said of the video. */
  public record Followed(List<Track> tracks, List<String> notes) {}

  public String span() {
    return Timecode.of(first.seconds()) + " to " + Timecode.of(last.seconds());
  }
}
