package tragus.gallery.enrolment;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import tragus.core.FieldNames;
import tragus.core.Problem;
import tragus.records.people.Person;
import tragus.records.people.RecordedValues;

/**
 * Keeps one person's name off another's face. It follows one enrolment through its rows, and holds
 * each against the subject's record and against the rows before it.
 */
final class IdentityCheck {
  private final Function<String, Optional<Person>> stored;

  /** The subjects that this enrolment has met, with the identifying details that it gave them. */
  private final Map<String, Map<String, String>> said = new HashMap<>();

  private final Set<String> newcomers = new HashSet<>();
  private final SequencedMap<String, Set<String>> changed = new LinkedHashMap<>();

  /** Each subject's fields as they will be once the rows that were accepted have been committed. */
  private final Map<String, Map<String, String>> uncommitted = new HashMap<>();

  IdentityCheck(Function<String, Optional<Person>> stored) {
    this.stored = stored;
  }

  /**
   * The fields that a row adds or changes, or a {@link Problem} if it is about someone else.
   *
   * @param knownFile whether the subject has this very file, so that the row corrects their details
   */
  Map<String, String> accept(String subject, Map<String, String> fields, boolean knownFile) {
    Map<String, String> record = uncommitted.get(subject);
    if (record == null) {
      Optional<Person> person = stored.apply(subject);
      record = new HashMap<>(person.map(Person::fields).orElse(Map.of()));
      if (person.isEmpty()) {
        newcomers.add(subject);
      }
    }
    requireAgreement(subject, fields, said.getOrDefault(subject, Map.of()), "An earlier row gives");
    if (!knownFile) {
      requireAgreement(subject, fields, record, "The gallery has");
    }

    Map<String, String> changes = new LinkedHashMap<>();
    Map<String, String> before = record;
    fields.forEach(
        (field, value) -> {
          String had = before.get(field);
          // Another spelling of the same name, or "unknown" in its place, is no news from a new
          // picture.
          boolean respelled =
              had != null
                  && !RecordedValues.isUnknown(field, had)
                  && (RecordedValues.isUnknown(field, value)
                      || (!knownFile && RecordedValues.IDENTIFYING.contains(field)));
          if (!value.equals(had) && !respelled) {
            changes.put(field, value);
          }
        });
    record.putAll(changes);
    uncommitted.put(subject, record);
    said.merge(
        subject,
        identifying(fields),
        (earlier, now) -> {
          Map<String, String> both = new HashMap<>(now);
          both.putAll(earlier);
          return both;
        });
    if (!changes.isEmpty() && !newcomers.contains(subject)) {
      changed.computeIfAbsent(subject, _ -> new TreeSet<>()).addAll(changes.keySet());
    }
    return changes;
  }

  void committed() {
    uncommitted.clear();
  }

  /** How many subjects have had a row accepted. */
  int people() {
    return said.size();
  }

  List<Enrolment.Changed> changed() {
    return changed.entrySet().stream()
        .map(one -> new Enrolment.Changed(one.getKey(), List.copyOf(one.getValue())))
        .toList();
  }

  private static Map<String, String> identifying(Map<String, String> fields) {
    Map<String, String> known = new HashMap<>();
    for (String field : RecordedValues.IDENTIFYING) {
      FieldNames.spellings(field).stream()
          .map(fields::get)
          .filter(value -> value != null && !RecordedValues.isUnknown(field, value))
          .findFirst()
          .ifPresent(value -> known.put(field, value));
    }
    return Map.copyOf(known);
  }

  private static void requireAgreement(
      String subject, Map<String, String> fields, Map<String, String> record, String source) {
    Map<String, String> now = identifying(fields);
    Map<String, String> before = identifying(record);
    String conflicts =
        RecordedValues.IDENTIFYING.stream()
            .filter(
                field ->
                    RecordedValues.conflict(
                        field, now.getOrDefault(field, ""), before.getOrDefault(field, "")))
            .map(
                field ->
                    "the %s \"%s\", not \"%s\""
                        .formatted(field.replace('_', ' '), before.get(field), now.get(field)))
            .collect(Collectors.joining("; "));
    if (!conflicts.isEmpty()) {
      throw new Problem(
          Problem.Code.CONFLICT,
          "%s subject %s with %s. If this is another person, give them a subject of their own. If it is the same person, correct the details first."
              .formatted(source, subject, conflicts));
    }
  }
}
