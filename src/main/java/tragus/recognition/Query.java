package tragus.recognition;

import java.util.List;
import java.util.function.IntPredicate;

/**
 * One search.
 *
 * @param probes one template, or several of one suspect to be searched as one
 * @param eligible the people that a filter lets through; a method that shortlists must heed it
 */
public record Query(List<Template> probes, IntPredicate eligible) {
  public static Query of(Template probe) {
    return new Query(List.of(probe), _ -> true);
  }
}
