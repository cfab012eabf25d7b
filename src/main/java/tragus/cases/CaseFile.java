package tragus.cases;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tragus.core.ScanHints;

/** All that is recorded in one case, oldest first. */
public record CaseFile(
    Case details, List<Exhibit> exhibits, List<CandidateList> searches, List<Action> actions) {

  /** The latest assessment of an exhibit. */
  public Act.Assessed assessment(long exhibit) {
    return last(acts(Act.Assessed.class).filter(act -> act.exhibit() == exhibit))
        .orElse(new Act.Assessed(exhibit, Suitability.NOT_ASSESSED, ""));
  }

  /** The latest preparation of an exhibit. */
  public Act.Prepared preparation(long exhibit) {
    return last(acts(Act.Prepared.class).filter(act -> act.exhibit() == exhibit))
        .orElse(new Act.Prepared(exhibit, List.of(), null, ScanHints.NONE));
  }

  public List<Action> actionsOn(long search) {
    return actions.stream()
        .filter(action -> action.search() != null && action.search() == search)
        .toList();
  }

  public Review review(long search) {
    return Review.of(actionsOn(search));
  }

  /** None, the first examiner's, or the first and the second. */
  public List<Opinion> opinions(long search, int person) {
    return Opinion.among(actionsOn(search)).stream()
        .filter(opinion -> opinion.given().person() == person)
        .toList();
  }

  /**
   * Whether there are opinions, and a second examiner has given one on each candidate that has any.
   */
  public boolean verified() {
    List<Opinion> all = Opinion.among(actions);
    return !all.isEmpty()
        && all.stream()
            .allMatch(opinion -> opinions(opinion.search(), opinion.given().person()).size() == 2);
  }

  public boolean synthetic() {
    return exhibits.stream().anyMatch(Exhibit::synthetic)
        || searches.stream().anyMatch(CandidateList::synthetic);
  }

  public <A extends Act> Stream<A> acts(Class<A> type) {
    return actions.stream().map(Action::act).filter(type::isInstance).map(type::cast);
  }

  private static <A> Optional<A> last(Stream<A> acts) {
    return acts.reduce((_, later) -> later);
  }
}
