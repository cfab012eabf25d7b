package tragus.recognition.face;

import java.util.List;
import tragus.core.Progress;
import tragus.recognition.Archive;
import tragus.recognition.Query;

/**
 * A query's score against each row of a gallery.
 *
 * @param constants whatever the scores took from the rest of the gallery
 * @param provisional whether they are rough and too low, until {@link FaceMatcher#rescore} raises
 *     them
 */
public record RowScores(float[] ofRow, Archive constants, boolean provisional) {
  /** A method fitted to one gallery. */
  @FunctionalInterface
  public interface RowScorer {
    List<RowScores> score(List<Query> queries, Progress progress);
  }
}
