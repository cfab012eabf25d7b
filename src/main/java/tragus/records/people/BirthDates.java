package tragus.records.people;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads dates of birth as labs record them. A date that could mean two things is taken for both.
 */
public final class BirthDates {
  private static final Pattern YEAR_FIRST =
      Pattern.compile("(\\d{4})[-/.]?(\\d\\d)[-/.]?(\\d\\d)(?:[ T].*)?");
  private static final Pattern YEAR = Pattern.compile("(?<!\\d)(19|20)\\d\\d(?!\\d)");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,4}");
  private static final Pattern TIME = Pattern.compile("[ T]\\d\\d?:\\d\\d.*");

  /** The first and last day on which someone may have been born. */
  private record Span(LocalDate first, LocalDate last) {
    static Span ofYear(int year) {
      return new Span(LocalDate.of(year, 1, 1), LocalDate.of(year, 12, 31));
    }

    /** Databases write 1900-01-01, 0001-01-01 or 9999-12-31 for a date that nobody knows. */
    boolean isPlaceholder() {
      return first.getYear() <= 1900 || first.getYear() >= 2100;
    }
  }

  private BirthDates() {}

  /** Whether it is meant as a date, though an age cannot be told from it. */
  public static boolean isUnreadable(String born) {
    return !RecordedValues.isUnknown(born) && span(born).isEmpty();
  }

  /** In years; two ages where only the year is known, and empty where not even that is. */
  public static String age(String born, LocalDate on) {
    return span(born)
        .filter(span -> !span.isPlaceholder() && !span.last.isAfter(on))
        .map(
            span -> {
              int least = span.last.until(on).getYears();
              int most = span.first.until(on).getYears();
              return least == most ? String.valueOf(least) : least + "–" + most;
            })
        .orElse("");
  }

  static boolean isUnknown(String born) {
    return RecordedValues.isUnknown(born) || span(born).filter(Span::isPlaceholder).isPresent();
  }

  static Predicate<String> couldBeAged(Filter.Age age) {
    LocalDate latest = age.on().minusYears((long) age.years() - age.tolerance());
    LocalDate earliest = age.on().minusYears(age.upTo() + age.tolerance() + 1L).plusDays(1);
    return born ->
        span(born)
            .filter(span -> !span.isPlaceholder())
            .map(span -> !span.last.isBefore(earliest) && !span.first.isAfter(latest))
            .orElse(true);
  }

  /** Whether no order of day, month and year makes the two one date. */
  static boolean differ(String one, String other) {
    Span first = span(one).orElse(null);
    Span second = span(other).orElse(null);
    if (first != null
        && second != null
        && (first.last.isBefore(second.first) || second.last.isBefore(first.first))) {
      return true;
    }
    return !holdsAll(numbers(one), numbers(other)) && !holdsAll(numbers(other), numbers(one));
  }

  private static boolean holdsAll(List<Integer> numbers, List<Integer> part) {
    List<Integer> left = new ArrayList<>(numbers);
    return part.stream().allMatch(left::remove);
  }

  /** Day, month and year without its century, as far as they are given in figures. */
  private static List<Integer> numbers(String born) {
    return NUMBER
        .matcher(
            TIME.matcher(born)
                .replaceFirst("")
                .strip()
                .replaceFirst(
                    "^((?:19|20)\\d\\d)([01]\\d)(\\d\\d)$|^(\\d\\d)(\\d\\d)(\\d{4})$",
                    "$1 $2 $3 $4 $5 $6"))
        .results()
        .map(MatchResult::group)
        .map(digits -> Integer.parseInt(digits) % 100)
        .filter(number -> number > 0)
        .toList();
  }

  private static Optional<Span> span(String born) {
    Matcher date = YEAR_FIRST.matcher(born.strip());
    if (date.matches()) {
      int year = Integer.parseInt(date.group(1));
      // 19800000 starts with its year, but 20041980 ends with it.
      String end = date.group(2) + date.group(3);
      try {
        LocalDate day =
            LocalDate.of(year, Integer.parseInt(date.group(2)), Integer.parseInt(date.group(3)));
        return Optional.of(new Span(day, day));
      } catch (DateTimeException _) {
        return Optional.of(Span.ofYear(YEAR.matcher(end).matches() ? Integer.parseInt(end) : year));
      }
    }
    // In 01/02/1980 only the year is certain.
    return YEAR.matcher(born)
        .results()
        .findFirst()
        .map(year -> Span.ofYear(Integer.parseInt(year.group())));
  }
}
