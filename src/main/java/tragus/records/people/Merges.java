package tragus.records.people;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Who became whom in one gallery, by its recorded changes. */
public final class Merges {
  private final Map<Integer, Integer> mergedInto = new HashMap<>();
  private final Map<String, Integer> formerSubjects = new HashMap<>();

  /** Takes the changes oldest first. */
  public Merges(List<RecordChange> changes) {
    for (RecordChange change : changes) {
      if ((change.kind() == RecordChange.Kind.MERGED || change.kind() == RecordChange.Kind.UNMERGED)
          && change.other() != null) {
        mergedInto.put(change.other(), change.person());
        if (!change.formerSubject().isEmpty()) {
          formerSubjects.put(change.formerSubject(), change.other());
        }
      }
    }
  }

  /** The number under which someone is kept today. */
  public int survivor(int person) {
    int number = person;
    while (mergedInto.containsKey(number)) {
      number = mergedInto.get(number);
    }
    return number;
  }

  /** Their own number, and those of all records that were merged into theirs. */
  public Set<Integer> numbersOf(int person) {
    return Stream.concat(
            Stream.of(person),
            mergedInto.keySet().stream().filter(gone -> survivor(gone) == person))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** Who has the images of a subject that was merged away. */
  public Optional<Integer> heirOf(String formerSubject) {
    return Optional.ofNullable(formerSubjects.get(formerSubject)).map(this::survivor);
  }
}
