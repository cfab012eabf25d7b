package tragus.gallery.upkeep;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import tragus.core.FieldNames;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Gallery;
import tragus.records.people.Merges;
import tragus.records.people.Person;
import tragus.records.people.RecordChange;
import tragus.store.ImageTable;
import tragus.store.workspace.Workspace;

/**
 * A merge that is undone, because all the images that it brought leave again for one person.
 *
 * @param overwritten the fields of the record that stayed as they were before the merge; empty for
 *     one that was absent
 */
record WrongMerge(RecordChange merge, Map<String, String> overwritten) {
  static List<WrongMerge> undoneBy(
      Workspace workspace, Gallery gallery, Person from, List<EnrolledImage> leaving) {
    List<RecordChange> changes = workspace.changes(gallery.id());
    Set<Integer> numbers = new Merges(changes).numbersOf(from.number());
    ImageTable images = workspace.images(gallery);
    Set<String> held = files(images.of(from.number()));
    return changes.stream()
        .filter(
            change ->
                change.kind() == RecordChange.Kind.MERGED
                    && numbers.contains(Objects.requireNonNull(change.other())))
        .filter(
            merge -> {
              Set<String> brought = files(images.everOf(Objects.requireNonNull(merge.other())));
              brought.retainAll(held);
              return !brought.isEmpty() && files(leaving).containsAll(brought);
            })
        .map(
            merge ->
                new WrongMerge(
                    merge,
                    changes.stream()
                        .filter(
                            change ->
                                change.kind() == RecordChange.Kind.CORRECTED
                                    && change.revision() == merge.revision()
                                    && change.person() == from.number())
                        .findFirst()
                        .map(RecordChange::before)
                        .orElse(Map.of())))
        .toList();
  }

  /** Gives back what the merge overwrote, unless it has been corrected since. */
  void restore(Map<String, String> fields) {
    overwritten.forEach(
        (field, value) -> {
          if (FieldNames.value(merge.before(), FieldNames.usual(field)).equals(fields.get(field))) {
            fields.compute(field, (_, _) -> value.isEmpty() ? null : value);
          }
        });
  }

  private static Set<String> files(List<EnrolledImage> images) {
    return images.stream()
        .map(image -> image.original().sha256())
        .collect(Collectors.toCollection(HashSet::new));
  }
}
