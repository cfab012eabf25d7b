package tragus.recognition;

import java.util.List;
import tragus.core.Progress;

/** A matcher fitted to one gallery. */
@FunctionalInterface
public interface Searcher {
  /**
   * The scores of each query. They come in batches, so that one pass over the gallery serves many.
   */
  List<Scores> score(List<Query> queries, Progress progress);
}
