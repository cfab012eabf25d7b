package tragus.recognition;

import java.util.List;
import java.util.function.IntPredicate;

/**
 * One search.
 *
 * @param probes one template, or several of one suspect to be searched as one
 * @param eligible the people that a filter lets through; a method that shortlists must heed it
 * @param listed how many people will be listed, whose scores must then be final
 */
public record Query(List<Template> probes, IntPredicate eligible, int listed) {
  /** For scores of which no list is made. */
  public Query(List<Template> probes, IntPredicate eligible) {
    this(probes, eligible, 0);
  }

  public static Query of(Template probe) {
    return new Query(List.of(probe), _ -> true);
  }
}
