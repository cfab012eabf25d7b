package tragus.records.cases;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What an examiner has decided about a list. People go by their numbers. */
public record Decisions(Set<Integer> marked, Map<Integer, String> notes, boolean noneOfThese) {
  public static final Decisions NONE = new Decisions(Set.of(), Map.of(), false);

  public static Decisions of(Review review) {
    return new Decisions(Set.copyOf(review.marked()), review.notes(), review.noneOfThese());
  }

  public Decisions marking(int person, boolean mark) {
    Set<Integer> now = new HashSet<>(marked);
    if (mark) {
      now.add(person);
    } else {
      now.remove(person);
    }
    return new Decisions(now, notes, noneOfThese && !mark);
  }

  public Decisions noted(int person, String note) {
    Map<Integer, String> now = new HashMap<>(notes);
    now.put(person, note.strip());
    now.values().removeIf(String::isEmpty);
    return new Decisions(marked, now, noneOfThese);
  }

  public Decisions withNone(boolean none) {
    return new Decisions(none ? Set.of() : marked, notes, none);
  }

  public String note(int person) {
    return notes.getOrDefault(person, "");
  }
}
