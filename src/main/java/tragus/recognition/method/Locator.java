package tragus.recognition.method;

import java.util.List;
import java.util.Optional;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.sample.HeadPose;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Sample;
import tragus.core.sample.Source;
import tragus.records.searches.Step;

/** From a file to samples. A {@link Problem} leaves naming the file to the caller. */
public interface Locator {
  /** The same locator, helped by whichever of these networks it can use. */
  default Locator with(NetworkShelf networks) {
    return this;
  }

  /** How the head is turned, for samples that show it. */
  default Optional<HeadPose> pose(Sample sample) {
    return Optional.empty();
  }

  /** What the file holds after these steps, before anything is located in it. */
  Capture open(Source source, List<Step> steps);

  /** Opens it, and locates all that it shows. Finding nothing is no failure. */
  Reading locate(Source source, List<Step> steps);

  /** Follows everyone who appears in a video. */
  default Track.Followed follow(Source clip, Progress progress) {
    throw new Problem("A video cannot be searched as this kind of probe.");
  }

  /**
   * Holds landmarks that a user gave against the capture.
   *
   * @param mend whether clearly wrong ones may be replaced, as those of a manifest may
   */
  Reading check(Capture capture, Landmarks given, boolean mend);

  /** The sample with these landmarks, or a {@link Problem} if they cannot be right. */
  Sample sample(Capture capture, Landmarks landmarks);

  /** Whether two sets of landmarks in one file lie on different things, such as two faces. */
  boolean distinct(Landmarks one, Landmarks other);
}
