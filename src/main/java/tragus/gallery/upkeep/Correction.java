package tragus.gallery.upkeep;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tragus.core.FieldNames;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.io.manifest.Subjects;
import tragus.records.people.BirthDates;
import tragus.records.people.Person;

/**
 * A record with some details corrected.
 *
 * @param before the fields that changed, as they were; empty for one that was absent
 */
record Correction(String subject, Map<String, String> fields, Map<String, String> before) {
  static Correction of(Person person, Map<String, String> given) {
    String subject = person.subject();
    Map<String, String> fields = new LinkedHashMap<>(person.fields());
    Map<String, String> before = new TreeMap<>();
    for (Map.Entry<String, String> one : given.entrySet()) {
      String usual = FieldNames.usual(Names.checked(one.getKey(), "A field"));
      String value =
          Names.plain(
              Names.limited(one.getValue(), Names.LONGEST_DETAIL, "The field \"" + usual + "\""));
      if (usual.equals(Upkeep.SUBJECT)) {
        subject = subject(value);
        continue;
      }
      // A manifest may have called it "gender" or "dob". Two spellings must not come to disagree.
      List<String> keys =
          person.fields().keySet().stream()
              .filter(key -> FieldNames.usual(key).equals(usual))
              .toList();
      for (String key : keys.isEmpty() ? List.of(usual) : keys) {
        String had = person.fields().getOrDefault(key, "");
        if (!Names.plain(had).equals(value)) {
          requireReadable(usual, value);
          before.put(key, had);
          fields.compute(key, (_, _) -> value.isEmpty() ? null : value);
        }
      }
    }
    return new Correction(subject, fields, before);
  }

  static String subject(String typed) {
    return Subjects.checked(Names.checked(typed, "A subject"));
  }

  private static void requireReadable(String field, String value) {
    boolean unreadable =
        field.equals(FieldNames.BIRTH_DATE)
            ? BirthDates.isUnreadable(value)
            : field.equals(FieldNames.REVIEW_DATE) && Retention.date(value).isEmpty();
    if (unreadable && !value.isEmpty()) {
      throw new Problem(
          "\"" + value + "\" is not a date that Tragus can read. Write it as 2031-04-02.");
    }
  }
}
