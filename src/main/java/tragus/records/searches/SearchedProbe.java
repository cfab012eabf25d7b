package tragus.records.searches;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tragus.records.cases.Exhibit;
import tragus.records.people.Original;

/**
 * A probe exactly as a search used it.
 *
 * @param original its landmarks refer to the picture after the steps
 * @param exhibit its exhibit, in a search that belongs to a case
 * @param kind what it was said to be
 * @param notes what the reader did to the file, such as windowing it or dropping bad points
 */
public record SearchedProbe(
    Original original,
    List<Step> steps,
    @Nullable Long exhibit,
    Exhibit.Kind kind,
    Suitability suitability,
    List<String> notes) {
  public SearchedProbe {
    kind = Objects.requireNonNullElse(kind, Exhibit.Kind.of(original.modality()));
  }

  /** What stays of a probe that showed an erased person. */
  public SearchedProbe afterErasure() {
    return new SearchedProbe(
        original.afterErasure(), List.of(), null, kind, suitability, List.of());
  }
}
