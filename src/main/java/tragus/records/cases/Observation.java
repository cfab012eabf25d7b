package tragus.records.cases;

import java.util.List;
import tragus.core.Spelled;
import tragus.core.sample.Modality;

/** One line of a comparison's checklist. The lines are never added up. */
public record Observation(String component, Finding finding, String note) {
  private static final List<String> FACE =
      List.of(
          "skin",
          "outline",
          "composition",
          "hair",
          "forehead",
          "eyebrows",
          "eyes",
          "cheeks",
          "nose",
          "ears",
          "mouth",
          "chin and jaw",
          "neck",
          "facial hair",
          "lines",
          "scars",
          "marks",
          "alterations",
          "other");
  private static final List<String> EAR =
      List.of("helix", "antihelix", "tragus", "antitragus", "concha", "fossae", "lobe");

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

  /** The checklist, in order. */
  public static List<String> components(Modality modality) {
    return modality.isFace() ? FACE : EAR;
  }
}
