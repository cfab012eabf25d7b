package tragus.records.searches;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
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
    @JsonProperty("original") Original original,
    @JsonProperty("steps") List<Step> steps,
    @JsonProperty("exhibit") @Nullable Long exhibit,
    @JsonProperty("kind") ProbeKind kind,
    @JsonProperty("suitability") Suitability suitability,
    @JsonProperty("notes") List<String> notes) {
  public SearchedProbe {
    kind = Objects.requireNonNullElse(kind, ProbeKind.of(original.modality()));
  }

  /** What stays of a probe that showed an erased person. */
  public SearchedProbe afterErasure() {
    return new SearchedProbe(
        original.afterErasure(), List.of(), null, kind, suitability, List.of());
  }
}
