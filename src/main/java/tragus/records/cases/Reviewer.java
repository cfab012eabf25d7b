package tragus.records.cases;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tragus.records.audit.Actor;

/**
 * One examiner's part in the review of a list, on which colleagues may work at the same time.
 *
 * @param actions those on the list, oldest first
 */
public record Reviewer(Actor actor, List<Action> actions) {
  /** The blind review whose numbered pictures they have, if they have saved nothing since. */
  public Optional<Act.BeganBlindReview> undecided() {
    return Optional.ofNullable(Review.of(numbered().filter(this::isOwn).toList()).began());
  }

  /** Whether they have saved decisions since this blind review began. */
  public boolean savedSince(Act.BeganBlindReview began) {
    return actions.stream()
        .dropWhile(
            action ->
                !(action.act() instanceof Act.BeganBlindReview one && one.shuffle().equals(began)))
        .anyMatch(action -> action.act() instanceof Act.Reviewed && isOwn(action));
  }

  /** The shuffle by which their pictures are numbered: their own last one, or else anyone's. */
  public Optional<Act.BeganBlindReview> lineUp() {
    return lastBegun(numbered().filter(this::isOwn)).or(() -> lastBegun(actions.stream()));
  }

  /** The marks that colleagues made, whether or not this examiner made them too. */
  public Set<Integer> othersMarks() {
    Set<Integer> others = new HashSet<>();
    List<Integer> before = List.of();
    for (Action action : actions) {
      if (action.act() instanceof Act.Reviewed saved) {
        others.retainAll(saved.marked());
        // With the list in view, a save repeats the marks that stood before it.
        List<Integer> repeated = saved.blind() ? List.of() : before;
        if (!isOwn(action)) {
          saved.chosen().stream().filter(person -> !repeated.contains(person)).forEach(others::add);
        }
        before = saved.marked();
      }
    }
    return others;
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
                    wroteLast(person)
                        ? note
                        : note.isBlank() || before.contains(note)
                            ? before
                            : before + " / " + note));
    return notes;
  }

  /** Every save repeats the notes that stood before it, so only a change tells whose one is. */
  private boolean wroteLast(int person) {
    String before = "";
    boolean own = false;
    for (Action action : actions) {
      if (action.act() instanceof Act.Reviewed saved) {
        String now = saved.notes().getOrDefault(person, "");
        own = now.equals(before) ? own : isOwn(action);
        before = now;
      }
    }
    return own;
  }

  /** A window that stands open joins a review by itself, and must not renumber any pictures. */
  private Stream<Action> numbered() {
    return actions.stream()
        .filter(
            action -> !(action.act() instanceof Act.BeganBlindReview began && began.lettered()));
  }

  private static Optional<Act.BeganBlindReview> lastBegun(Stream<Action> among) {
    return among
        .map(Action::act)
        .filter(Act.BeganBlindReview.class::isInstance)
        .map(Act.BeganBlindReview.class::cast)
        .reduce((_, later) -> later);
  }

  private boolean isOwn(Action action) {
    return actor.is(action.examiner());
  }
}
