package tragus.cases;

import java.text.Normalizer;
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
        int year = Integer.parseInt(date.group(1));
        try {
          LocalDate day =
              LocalDate.of(year, Integer.parseInt(date.group(2)), Integer.parseInt(date.group(3)));
          return isPlaceholder(year) || (!day.isBefore(earliest) && !day.isAfter(latest));
        } catch (DateTimeException _) {
          // 19800000 starts with its year, but 20041980 ends with it.
          String end = date.group(2) + date.group(3);
          return couldBeBornIn(
              YEAR.matcher(end).matches() ? Integer.parseInt(end) : year, earliest, latest);
        }
      }
      // In 01/02/1980 only the year is certain.
      Matcher year = YEAR.matcher(born);
      return !year.find() || couldBeBornIn(Integer.parseInt(year.group()), earliest, latest);
    };
  }

  private static boolean couldBeBornIn(int year, LocalDate earliest, LocalDate latest) {
    return isPlaceholder(year) || (year >= earliest.getYear() && year <= latest.getYear());
  }

  /** Databases write 1900-01-01, 0001-01-01 or 9999-12-31 for a date that nobody knows. */
  private static boolean isPlaceholder(int year) {
    return year <= 1900 || year >= 2100;
  }

  private static String plain(String field, String value) {
    String lower =
        Normalizer.normalize(value.strip(), Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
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
