package tragus.cases;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;

/**
 * Narrows a search by recorded fields. Someone whose value is unknown is always kept, and nothing
 * is inferred from a face.
 *
 * @param fields the value wanted of each field, by lower-case name
 */
public record Filter(Map<String, String> fields, @Nullable Age age) {
  public static final Filter NONE = new Filter(Map.of(), null);

  /** An age on a date, usually the offence's, give or take some years. */
  public record Age(int years, int tolerance, LocalDate on) {
    public Age {
      if (years < 0 || years > 130 || tolerance < 0 || tolerance > 130) {
        throw new Problem("An age and its tolerance must each be from 0 to 130 years.");
      }
    }
  }

  public Filter {
    fields = new TreeMap<>(fields);
  }

  public boolean keepsEveryone() {
    return fields.isEmpty() && age == null;
  }

  /** Each condition in words. */
  public List<String> description() {
    List<String> conditions = new ArrayList<>();
    fields.forEach((field, value) -> conditions.add(field + " = " + value));
    if (age != null) {
      conditions.add("age " + age.years + " ± " + age.tolerance + " on " + age.on);
    }
    return conditions;
  }

  /** For each field that the filter reads, which recorded values it keeps. */
  public Map<String, Predicate<String>> tests() {
    Map<String, Predicate<String>> tests = new TreeMap<>();
    fields.forEach(
        (field, wanted) -> tests.put(field, RecordedValues.equalOrUnknown(field, wanted)));
    if (age != null) {
      tests.merge("birth_date", RecordedValues.couldBeAged(age), Predicate::and);
    }
    return tests;
  }
}
