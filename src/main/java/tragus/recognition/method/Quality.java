package tragus.recognition.method;

import java.util.Locale;
import java.util.stream.Stream;
import tragus.io.video.Clip;

/**
 * One figure that helps an examiner judge whether a probe is fit to use. It decides nothing.
 *
 * @param poor whether it is past a rule of thumb and deserves a look
 */
public record Quality(String name, String value, boolean poor) {
  /** Begins the note that a search keeps of each poor figure. */
  public static final String POOR = "Poor quality.";

  /** Begins the note on a head that is turned further than its method can bear. */
  public static final String TURNED = "The head is turned";

  /** The name of the figure that says how a head is turned. */
  public static final String POSE = "Pose";

  /** Whether a search's note tells of a fault in its probe. */
  public static boolean warns(String note) {
    return Stream.of(POOR, TURNED, Clip.DAMAGED, Clip.CUT_OFF).anyMatch(note::contains);
  }

  public static Quality of(String name, String pattern, double value, boolean poor) {
    return new Quality(name, String.format(Locale.ROOT, pattern, value), poor);
  }

  /** The pose follows from the landmarks, so a profile with misplaced eyes may pass for frontal. */
  public Quality withLandmarks(boolean inDoubt) {
    return inDoubt && name.equals(POSE)
        ? new Quality(name, "unsure, perhaps " + value, poor)
        : this;
  }
}
