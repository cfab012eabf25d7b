package tragus.ui.candidates;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import tragus.cases.Review;

/** What an examiner has decided about a list. People go by their numbers. */
public record Decisions(Set<Integer> marked, Map<Integer, String> notes, boolean noneOfThese) {
  static final Decisions NONE = new Decisions(Set.of(), Map.of(), false);

  static Decisions of(Review review) {
    return new Decisions(Set.copyOf(review.marked()), review.notes(), review.noneOfThese());
  }

  Decisions toggled(int person) {
    Set<Integer> now = new HashSet<>(marked);
    if (!now.remove(person)) {
      now.add(person);
    }
    return new Decisions(now, notes, false);
  }

  Decisions noted(int person, String note) {
    Map<Integer, String> now = new HashMap<>(notes);
    now.put(person, note.strip());
    now.values().removeIf(String::isEmpty);
    return new Decisions(marked, now, noneOfThese);
  }

  Decisions withNone(boolean none) {
    return new Decisions(none ? Set.of() : marked, notes, none);
  }

  String note(int person) {
    return notes.getOrDefault(person, "");
  }
}
