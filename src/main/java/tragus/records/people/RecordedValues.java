package tragus.records.people;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import tragus.core.FieldNames;
import tragus.core.Names;
import tragus.core.Placeholders;
import tragus.core.Problem;

/** Compares fields as labs record them. A value that could mean two things excludes nobody. */
public final class RecordedValues {
  /** What says who someone is. Two records that disagree in one of these are two people. */
  public static final List<String> IDENTIFYING =
      List.of(FieldNames.NAME, FieldNames.SEX, FieldNames.BIRTH_DATE);

  private RecordedValues() {}

  static boolean isUnknown(String value) {
    return Placeholders.is(value) || List.of("0", "u").contains(plain(value));
  }

  /** Whether the value says nothing of anyone. */
  public static boolean isUnknown(String field, String value) {
    return field.equals(FieldNames.BIRTH_DATE) ? BirthDates.isUnknown(value) : isUnknown(value);
  }

  /** Whether two values of an identifying field cannot be one person's. */
  public static boolean conflict(String field, String one, String other) {
    if (isUnknown(field, one) || isUnknown(field, other) || same(one, other)) {
      return false;
    }
    return switch (field) {
      case FieldNames.SEX ->
          Sex.of(one)
              .flatMap(first -> Sex.of(other).map(second -> first != second))
              .orElse(
                  isCode(one) == isCode(other) && Sex.of(one).isEmpty() && Sex.of(other).isEmpty());
      case FieldNames.BIRTH_DATE -> BirthDates.differ(one, other);
      // "SMITH, Tom" is "Tom Smith".
      default ->
          !Names.words(one).stream()
              .sorted()
              .toList()
              .equals(Names.words(other).stream().sorted().toList());
    };
  }

  public static boolean same(String one, String other) {
    return plain(one).equals(plain(other));
  }

  /** Which of a column's values a filter keeps: the wanted one, and any that may stand for it. */
  static Predicate<String> keeping(String field, String wanted, List<String> column) {
    if (!field.equals(FieldNames.SEX)) {
      Optional<NumberRange> range =
          NumberRange.of(wanted)
              .filter(_ -> column.stream().noneMatch(recorded -> same(recorded, wanted)));
      if (range.isPresent()) {
        return recorded -> isUnknown(recorded) || range.get().mayHold(recorded);
      }
      return recorded -> same(recorded, wanted) || isUnknown(recorded);
    }
    if (isCode(wanted) && column.stream().anyMatch(recorded -> same(recorded, wanted))) {
      return recorded -> same(recorded, wanted) || !List.of("1", "2").contains(plain(recorded));
    }
    Sex sex =
        Sex.of(wanted)
            .orElseThrow(
                () ->
                    new Problem(
                        "\""
                            + wanted
                            + "\" is not a sex that Tragus knows. Filter by female or male."));
    Function<String, Optional<Sex>> read = Sex.among(column);
    return recorded ->
        read.apply(recorded)
            .map(known -> sex == Sex.OTHER ? known == sex : !known.isOppositeOf(sex))
            .orElse(true);
  }

  private static boolean isCode(String value) {
    return value.strip().matches("\\d");
  }

  private static String plain(String value) {
    return Names.plain(value).toLowerCase(Locale.ROOT);
  }
}
