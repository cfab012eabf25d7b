package tragus.records.cases;

import com.fasterxml.jackson.annotation.JsonProperty;
import tragus.core.Spelled;

/** One line of a comparison's checklist. The lines are never added up. */
public record Observation(
    @JsonProperty("component") String component,
    @JsonProperty("finding") Finding finding,
    @JsonProperty("note") String note) {

  /** What the examiner saw. */
  public enum Finding implements Spelled {
    SIMILAR,
    DIFFERENT,
    NOT_VISIBLE,
    NOT_ASSESSED;

    public String label() {
      return spelling().replace('-', ' ');
    }
  }
}
