package tragus.recognition.method;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Sample;
import tragus.records.searches.Step;

/**
 * A file that opened, and the samples that it yields.
 *
 * @param found the given landmarks, or else each face or ear located, the most prominent first
 * @param doubtful whether a person should look at the first of them
 * @param unclear why it cannot be told which is meant, or why nothing was found; otherwise null
 * @param remedy a step that would mend what is wrong with the picture; otherwise null
 */
public record Reading(
    Locator locator,
    Capture capture,
    List<Landmarks> found,
    boolean doubtful,
    @Nullable Problem unclear,
    @Nullable Step remedy) {
  public Reading(
      Locator locator,
      Capture capture,
      List<Landmarks> found,
      boolean doubtful,
      @Nullable Problem unclear) {
    this(locator, capture, found, doubtful, unclear, null);
  }

  public static Reading of(
      Locator locator, Capture capture, Landmarks landmarks, boolean doubtful) {
    return new Reading(locator, capture, List.of(landmarks), doubtful, null);
  }

  public static Reading ofNothing(Locator locator, Capture capture, Problem why) {
    return new Reading(locator, capture, List.of(), true, why);
  }

  /** Whether what was found is only proposed, and must be confirmed before it is used. */
  public boolean isProposal() {
    return !found.isEmpty() && unclear != null && unclear.code() == Problem.Code.NOTHING_LOCATED;
  }

  /** The most prominent one. */
  public Sample sample() {
    if (found.isEmpty()) {
      throw Objects.requireNonNull(unclear);
    }
    return locator.sample(capture, found.getFirst());
  }

  /** The same, unless it is unclear who is meant: a wrong face under a name is worse than none. */
  public Sample onlySample() {
    if (unclear != null) {
      throw unclear;
    }
    return sample();
  }
}
