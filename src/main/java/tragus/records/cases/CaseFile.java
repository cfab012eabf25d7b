package tragus.records.cases;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tragus.core.sample.FileHints;
import tragus.records.audit.Actor;
import tragus.records.searches.CandidateList;
import tragus.records.searches.ProbeKind;
import tragus.records.searches.Suitability;

/** All that is recorded in one case, oldest first. */
public record CaseFile(
    Case details, List<Exhibit> exhibits, List<CandidateList> searches, List<Action> actions) {

  /** Each exhibit is of the kind that its latest correction gave it. */
  public CaseFile {
    Map<Long, ProbeKind> corrected = new HashMap<>();
    for (Action action : actions) {
      if (action.act() instanceof Act.Reclassified change) {
        corrected.put(change.exhibit(), change.to());
      }
    }
    exhibits =
        exhibits.stream().map(one -> one.as(corrected.getOrDefault(one.id(), one.kind()))).toList();
  }

  public Optional<Exhibit> exhibit(long id) {
    return exhibits.stream().filter(one -> one.id() == id).findFirst();
  }

  /** Those that are this very file. */
  public List<Exhibit> exhibits(String sha256) {
    return exhibits.stream().filter(one -> one.sha256().equals(sha256)).toList();
  }

  /** The first opinions that no second examiner has answered yet. */
  public List<Opinion> awaitingSecond() {
    return Opinion.alone(actions);
  }

  /** Whether this actor could be the second examiner whom an opinion awaits. */
  public boolean awaitsSecondFrom(Actor actor) {
    return awaitingSecond().stream().anyMatch(first -> !actor.is(first.examiner()));
  }

  /** The latest assessment of an exhibit. */
  public Act.Assessed assessment(long exhibit) {
    return last(acts(Act.Assessed.class).filter(act -> act.exhibit() == exhibit))
        .orElse(new Act.Assessed(exhibit, Suitability.NOT_ASSESSED, ""));
  }

  /** The latest analysis of an exhibit. */
  public Optional<Act.Analysed> analysis(long exhibit) {
    return last(acts(Act.Analysed.class).filter(act -> act.exhibit() == exhibit));
  }

  /** What a list's files are, as last corrected. */
  public List<ProbeKind> kinds(CandidateList list) {
    return list.files().stream()
        .map(
            used ->
                Optional.ofNullable(used.exhibit())
                    .flatMap(this::exhibit)
                    .map(Exhibit::kind)
                    .orElse(used.kind()))
        .toList();
  }

  /** Whether a comparison's score must stay hidden, since it would steer the first opinion. */
  public boolean withholdsScore(CandidateList list) {
    return list.oneToOne() && Opinion.among(actionsOn(list.id())).isEmpty();
  }

  /** The latest preparation of an exhibit. */
  public Act.Prepared preparation(long exhibit) {
    return last(acts(Act.Prepared.class).filter(act -> act.exhibit() == exhibit))
        .orElse(new Act.Prepared(exhibit, List.of(), null, FileHints.NONE));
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
    return !Opinion.among(actions).isEmpty() && awaitingSecond().isEmpty();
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
