package tragus.cases;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads fields as labs record them. A value that could mean two things keeps the person in. */
final class RecordedValues {
  private static final Set<String> UNKNOWN =
      Set.of("", "?", "-", "0", "u", "unk", "unknown", "n/a", "na", "null");
  private static final Pattern YEAR_FIRST =
      Pattern.compile("(\\d{4})[-/.]?(\\d\\d)[-/.]?(\\d\\d)(?:[ T].*)?");
  private static final Pattern YEAR = Pattern.compile("(?<!\\d)(19|20)\\d\\d(?!\\d)");

  private RecordedValues() {}

  static Predicate<String> equalOrUnknown(String field, String wanted) {
    String value = plain(field, wanted);
    return recorded -> {
      String known = plain(field, recorded);
      return known.equals(value) || UNKNOWN.contains(known);
    };
  }

  static Predicate<String> couldBeAged(Filter.Age age) {
    LocalDate latest = age.on().minusYears((long) age.years() - age.tolerance());
    LocalDate earliest = age.on().minusYears(age.years() + age.tolerance() + 1L).plusDays(1);
    return born -> {
      Matcher date = YEAR_FIRST.matcher(born.strip());
      if (date.matches()) {
        try {
          LocalDate day =
              LocalDate.of(
                  Integer.parseInt(date.group(1)),
                  Integer.parseInt(date.group(2)),
                  Integer.parseInt(date.group(3)));
          return !day.isBefore(earliest) && !day.isAfter(latest);
        } catch (DateTimeException _) {
          return couldBeBornIn(Integer.parseInt(date.group(1)), earliest, latest);
        }
      }
      // In 01/02/1980 only the year is certain.
      Matcher year = YEAR.matcher(born);
      return !year.find() || couldBeBornIn(Integer.parseInt(year.group()), earliest, latest);
    };
  }

  private static boolean couldBeBornIn(int year, LocalDate earliest, LocalDate latest) {
    return year < 1900 || (year >= earliest.getYear() && year <= latest.getYear());
  }

  private static String plain(String field, String value) {
    String lower = value.strip().toLowerCase(Locale.ROOT);
    if (!field.equals("sex")) {
      return lower;
    }
    return switch (lower) {
      case "m", "man" -> "male";
      case "f", "w", "woman" -> "female";
      default -> lower;
    };
  }
}
