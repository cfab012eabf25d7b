package tragus.records.cases;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;

/**
 * A candidate whom an examiner marked or gave an opinion on.
 *
 * @param opinions none, the first examiner's, or the first and the second
 * @param resolved the act that settled a disagreement between them, if there is one
 */
public record Examined(
    CandidateList list, Candidate candidate, List<Opinion> opinions, @Nullable Action resolved) {
  public static Examined of(CaseFile file, CandidateList list, Candidate candidate) {
    return new Examined(
        list,
        candidate,
        file.opinions(list.id(), candidate.person()),
        file.actionsOn(list.id()).stream()
            .filter(
                action ->
                    action.act() instanceof Act.Resolved resolved
                        && resolved.person() == candidate.person())
            .findFirst()
            .orElse(null));
  }

  public Optional<Act.Resolved> resolution() {
    return Optional.ofNullable(resolved).map(action -> (Act.Resolved) action.act());
  }

  public boolean awaitsResolution() {
    return disagreement() && resolved == null;
  }

  /** What the opinions come to, in the order that matters to an investigator. */
  public enum Result {
    SUPPORTED,
    DISPUTED,
    AWAITING,
    INCONCLUSIVE,
    EXCLUDED
  }

  /** Those of one list, by rank; nobody while its review is blind. */
  public static List<Examined> in(CaseFile file, CandidateList list) {
    Review review = file.review(list.id());
    return list.candidates().stream()
        .filter(_ -> !review.blind())
        .map(one -> of(file, list, one))
        .filter(
            one ->
                list.oneToOne()
                    || !one.opinions.isEmpty()
                    || review.marked().contains(one.candidate.person()))
        .toList();
  }

  /** Opinions that lean the same way have that result, even if they differ in strength. */
  public Result result() {
    List<Result> leanings =
        resolution()
            .map(settled -> List.of(settled.conclusion()))
            .orElseGet(this::conclusions)
            .stream()
            .map(Examined::leaning)
            .distinct()
            .toList();
    return switch (leanings.size()) {
      case 0 -> Result.AWAITING;
      case 1 -> leanings.getFirst();
      default -> Result.DISPUTED;
    };
  }

  public boolean disagreement() {
    return conclusions().size() > 1;
  }

  private List<Conclusion> conclusions() {
    return opinions.stream().map(opinion -> opinion.given().conclusion()).distinct().toList();
  }

  private static Result leaning(Conclusion conclusion) {
    return switch (conclusion) {
      case STRONG_SAME, MODERATE_SAME, LIMITED_SAME -> Result.SUPPORTED;
      case INCONCLUSIVE -> Result.INCONCLUSIVE;
      case LIMITED_DIFFERENT, MODERATE_DIFFERENT, STRONG_DIFFERENT -> Result.EXCLUDED;
    };
  }
}
