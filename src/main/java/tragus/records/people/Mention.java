package tragus.records.people;

import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;

/**
 * Points to free text that may name an erased person, without quoting it.
 *
 * @param where the place in words
 * @param search the search outside any case from which it can be removed; null if it must stay
 * @param probe which of that search's probes has it in its file name, from 0
 * @param person the number of the candidate whose note has it
 */
public record Mention(
    @JsonProperty("where") String where,
    @JsonProperty("search") @Nullable Long search,
    @JsonProperty("probe") @Nullable Integer probe,
    @JsonProperty("person") @Nullable Integer person) {
  public static Mention in(String where) {
    return new Mention(where, null, null, null);
  }

  /** What else goes if it is removed, as a sentence; empty if nothing does. */
  public String alsoRemoved() {
    return probe == null
        ? ""
        : "The probe's picture goes with its name, so the search cannot be repeated or kept open.";
  }

  public boolean removable() {
    return search != null;
  }
}
