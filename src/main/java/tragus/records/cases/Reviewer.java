package tragus.records.cases;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import tragus.records.audit.Actor;

/**
 * One examiner's part in the review of a list, on which colleagues may work at the same time.
 *
 * @param actions those on the list, oldest first
 */
public record Reviewer(Actor actor, List<Action> actions) {
  /** The blind review that they began or joined, if they have saved nothing since. */
  public Optional<Act.BeganBlindReview> undecided() {
    return Optional.ofNullable(Review.of(actions.stream().filter(this::isOwn).toList()).began());
  }

  /** Whether they have saved decisions since this blind review began. */
  public boolean savedSince(Act.BeganBlindReview began) {
    return actions.stream()
        .dropWhile(action -> !action.act().equals(began))
        .anyMatch(action -> action.act() instanceof Act.Reviewed && isOwn(action));
  }

  /** The shuffle by which their pictures are numbered: their own last one, or else anyone's. */
  public Optional<Act.BeganBlindReview> lineUp() {
    return lastBegun(this::isOwn).or(() -> lastBegun(_ -> true));
  }

  /** The marks that colleagues made. */
  public Set<Integer> othersMarks() {
    Set<Integer> marks = new HashSet<>(Review.of(actions).marked());
    marks.removeIf(person -> changedLast(saved -> saved.marked().contains(person)));
    return marks;
  }

  /** The notes as they would stand with these, each of which follows a colleague's. */
  public Map<Integer, String> notesWith(Map<Integer, String> own) {
    Map<Integer, String> notes = new HashMap<>(Review.of(actions).notes());
    own.forEach(
        (person, note) ->
            notes.merge(
                person,
                note,
                (before, _) ->
                    changedLast(saved -> saved.notes().getOrDefault(person, ""))
                        ? note
                        : note.isBlank() || before.contains(note)
                            ? before
                            : before + " / " + note));
    return notes;
  }

  /** Every save repeats what stood before it, so only a change tells whose a decision is. */
  private boolean changedLast(Function<Act.Reviewed, Object> decision) {
    Optional<Object> before = Optional.empty();
    boolean own = false;
    for (Action action : actions) {
      if (action.act() instanceof Act.Reviewed saved) {
        Optional<Object> now = Optional.of(decision.apply(saved));
        own = now.equals(before) ? own : isOwn(action);
        before = now;
      }
    }
    return own;
  }

  private Optional<Act.BeganBlindReview> lastBegun(Predicate<Action> by) {
    return actions.reversed().stream()
        .filter(by)
        .map(Action::act)
        .filter(Act.BeganBlindReview.class::isInstance)
        .map(Act.BeganBlindReview.class::cast)
        .findFirst();
  }

  private boolean isOwn(Action action) {
    return actor.is(action.examiner());
  }
}
