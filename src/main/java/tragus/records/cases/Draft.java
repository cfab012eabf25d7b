package tragus.records.cases;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tragus.records.searches.ProbeKind;

/**
 * An opinion or an analysis that is not locked yet.
 *
 * @param justification why strong support is given where it is seldom warranted
 */
public record Draft(
    @JsonProperty("checklist") List<Observation> checklist,
    @JsonProperty("conclusion") @Nullable Conclusion conclusion,
    @JsonProperty("reasons") String reasons,
    @JsonProperty("justification") String justification,
    @JsonProperty("marks") List<Mark> marks) {
  public static final Draft EMPTY = new Draft(List.of(), null, "", "", List.of());

  /** Why its conclusion needs a justification apart from its reasons; empty if it needs none. */
  public String needsJustifying(List<ProbeKind> exhibits) {
    if (conclusion == null || !conclusion.isStrong()) {
      return "";
    }
    if (exhibits.contains(ProbeKind.MEMORY_SKETCH) || exhibits.contains(ProbeKind.COMPOSITE)) {
      return "Strong support from a picture that was made from memory needs a separate justification.";
    }
    Observation.Finding supporting =
        conclusion == Conclusion.STRONG_SAME
            ? Observation.Finding.SIMILAR
            : Observation.Finding.DIFFERENT;
    return checklist.stream().anyMatch(line -> line.finding() == supporting)
        ? ""
        : "Strong support with no feature assessed as "
            + supporting.label()
            + " needs a separate justification.";
  }

  /** A full stop or a single word justifies nothing. */
  @JsonIgnore
  public boolean isJustified() {
    return justification.codePoints().filter(Character::isLetter).count() >= 8;
  }
}
