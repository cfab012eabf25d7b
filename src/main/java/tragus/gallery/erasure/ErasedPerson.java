package tragus.gallery.erasure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tragus.core.Names;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Gallery;
import tragus.records.people.Merges;
import tragus.records.people.Person;
import tragus.records.people.RecordChange;
import tragus.records.people.RecordedValues;
import tragus.records.searches.Candidate;
import tragus.records.searches.CandidateList;
import tragus.store.workspace.Workspace;

/** How one enrolled person is recognised in other records: by their number, and by their files. */
record ErasedPerson(Gallery gallery, Person person, Set<String> files) {
  /** A number this short, such as 7 or 2026, stands in text for all kinds of things. */
  private static final Pattern SHORT_NUMBER = Pattern.compile("\\d{1,4}");

  /**
   * The person as they are recorded today, then as they were before each correction and merge. A
   * file that was moved away from them shows someone else.
   */
  static List<ErasedPerson> of(Workspace workspace, Gallery gallery, Person person) {
    List<RecordChange> changes = workspace.changes(gallery.id());
    Set<Integer> numbers = new Merges(changes).numbersOf(person.number());
    Set<Long> movedAway =
        changes.stream()
            .filter(RecordChange::reassigns)
            .flatMap(change -> change.images().stream())
            .collect(Collectors.toSet());
    Set<String> files = new HashSet<>();
    numbers.stream()
        .flatMap(number -> workspace.images(gallery).everOf(number).stream())
        .sorted(Comparator.comparingLong(EnrolledImage::id))
        .forEach(
            image -> {
              if (movedAway.contains(image.id())) {
                files.remove(image.original().sha256());
              } else {
                files.add(image.original().sha256());
              }
            });
    List<ErasedPerson> all = new ArrayList<>(List.of(new ErasedPerson(gallery, person, files)));
    for (RecordChange change : changes) {
      if (numbers.contains(Objects.requireNonNullElse(change.other(), change.person()))
          && (change.kind() == RecordChange.Kind.MERGED
              || change.kind() == RecordChange.Kind.CORRECTED)) {
        String subject =
            change.formerSubject().isEmpty() ? person.subject() : change.formerSubject();
        all.add(
            new ErasedPerson(
                gallery,
                new Person(
                    Objects.requireNonNullElse(change.other(), change.person()),
                    subject,
                    change.before()),
                files));
      }
    }
    return all;
  }

  boolean is(CandidateList list, int number) {
    return list.gallery().id() == gallery.id() && number == person.number();
  }

  boolean listedIn(CandidateList list) {
    return list.candidates().stream().anyMatch(candidate -> is(list, candidate.person()));
  }

  /** Whether it is their subject, or the value of one of their fields. */
  boolean hasValue(String value) {
    return Stream.concat(Stream.of(person.subject()), person.fields().values().stream())
        .anyMatch(theirs -> RecordedValues.same(theirs, value));
  }

  /**
   * Whether their subject, or any longer word of their name, stands in the text. It proves nothing.
   */
  boolean mayBeNamedIn(String text) {
    List<String> words = Names.words(text);
    return holds(words, person.subject())
        || holds(words, person.name())
        || Names.words(person.name()).stream()
            .anyMatch(word -> word.length() > 2 && words.contains(word));
  }

  /** Whether their whole name stands in the text, or a subject that can mean little else. */
  boolean isNamedIn(String text) {
    return names().anyMatch(name -> holds(Names.words(text), name));
  }

  static String withoutNames(List<ErasedPerson> erased, String text) {
    String without = Names.plain(text);
    for (String name : erased.stream().flatMap(ErasedPerson::names).toList()) {
      // Whole words only, so that Ana is not found in "analysis".
      without =
          Pattern.compile(
                  "(?<![\\p{L}\\p{N}])" + Pattern.quote(Names.plain(name)) + "(?![\\p{L}\\p{N}])",
                  Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
              .matcher(without)
              .replaceAll(Candidate.ERASED);
    }
    return without;
  }

  private Stream<String> names() {
    return Stream.of(person.name(), person.subject())
        .filter(name -> !name.isBlank() && !SHORT_NUMBER.matcher(name).matches());
  }

  private static boolean holds(List<String> words, String name) {
    return !Names.words(name).isEmpty()
        && Collections.indexOfSubList(words, Names.words(name)) >= 0;
  }
}
