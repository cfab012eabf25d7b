package tragus.records.cases;

import java.util.List;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;

/**
 * A candidate whom an examiner marked or gave an opinion on.
 *
 * @param opinions none, the first examiner's, or the first and the second
 */
public record Examined(CandidateList list, Candidate candidate, List<Opinion> opinions) {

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
        .map(one -> new Examined(list, one, file.opinions(list.id(), one.person())))
        .filter(one -> !one.opinions.isEmpty() || review.marked().contains(one.candidate.person()))
        .toList();
  }

  /** Opinions that lean the same way have that result, even if they differ in strength. */
  public Result result() {
    List<Result> leanings = conclusions().stream().map(Examined::leaning).distinct().toList();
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
