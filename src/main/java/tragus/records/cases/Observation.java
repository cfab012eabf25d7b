package tragus.records.cases;

import com.fasterxml.jackson.annotation.JsonProperty;
import tragus.core.Spelled;

/**
 * One line of an analysis, or of a comparison's checklist. The lines are never added up.
 *
 * @param component a feature, or a part of one as in {@code nose/tip}
 */
public record Observation(
    @JsonProperty("component") String component,
    @JsonProperty("finding") Finding finding,
    @JsonProperty("note") String note) {

  public boolean saysAnything() {
    return finding != Finding.NOT_ASSESSED || !note.isBlank();
  }

  /** As in "nose: tip". */
  public static String label(String component) {
    return component.replace("/", ": ");
  }

  /** The finding with its note. */
  public String inWords() {
    return finding.label() + (note.isBlank() ? "" : ": " + note);
  }

  /** What the examiner saw. */
  public enum Finding implements Spelled {
    SIMILAR,
    DIFFERENT,
    /** For an analysis, which has nothing to compare with. */
    VISIBLE,
    NOT_VISIBLE,
    NOT_ASSESSED;

    public String label() {
      return spelling().replace('-', ' ');
    }
  }
}
