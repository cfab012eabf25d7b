package tragus.records.people;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/** A range that a filter asks for, such as a height of 170-180. Both ends count. */
record NumberRange(double low, double high) {
  private static final String NUMBER = "(\\d{1,9}(?:[.,]\\d{1,9})?)";
  private static final Pattern RANGE =
      Pattern.compile(NUMBER + "\\s*(?:-|–|to|\\.\\.)\\s*" + NUMBER + "\\s*\\p{L}{0,6}");
  private static final Pattern MEASURE = Pattern.compile(NUMBER + "\\s*\\p{L}{0,6}");

  static Optional<NumberRange> of(String typed) {
    Matcher ends = RANGE.matcher(typed.strip());
    return ends.matches()
        ? Optional.of(
            new NumberRange(
                Math.min(number(ends, 1), number(ends, 2)),
                Math.max(number(ends, 1), number(ends, 2))))
        : Optional.empty();
  }

  /** What is no number may be in it, and so may a height in metres among centimetres. */
  boolean mayHold(String recorded) {
    Matcher measure = MEASURE.matcher(recorded.strip());
    if (!measure.matches()) {
      return of(recorded).map(other -> other.low <= high && other.high >= low).orElse(true);
    }
    double value = number(measure, 1);
    return DoubleStream.of(value, 100 * value, value / 100)
        .anyMatch(
            scaled -> scaled >= low && scaled <= high && (scaled == value || low > high / 10));
  }

  private static double number(Matcher found, int group) {
    return Double.parseDouble(found.group(group).replace(',', '.'));
  }
}
