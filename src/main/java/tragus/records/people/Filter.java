package tragus.records.people;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tragus.core.FieldNames;
import tragus.core.Names;
import tragus.core.Problem;

/**
 * Narrows a search by recorded fields. Someone whose value is unknown is always kept, and nothing
 * is inferred from a face.
 *
 * @param fields the values wanted of each field, any one of which will do
 */
public record Filter(
    @JsonProperty("fields") Map<String, List<String>> fields,
    @JsonProperty("age") @Nullable Age age) {
  public static final Filter NONE = new Filter(Map.of(), null);

  /** A rarer value might be one person's, who is in no list and must not be in its record. */
  private static final int FEWEST_TO_NAME = 3;

  private static final int MOST_NAMED = 12;

  /**
   * What a filter did to a gallery.
   *
   * @param values the commonest values that it dropped, by field
   */
  public record Dropped(BitSet people, Map<String, List<String>> values) {}

  /** An age or a range of ages on a date, usually the offence's, give or take some years. */
  public record Age(
      @JsonProperty("years") int years,
      @JsonProperty("tolerance") int tolerance,
      @JsonProperty("on") LocalDate on,
      @JsonProperty("up_to") int upTo) {
    private static final Pattern TYPED =
        Pattern.compile("(\\d{1,3})(?:\\s*(?:-|–|to)\\s*(\\d{1,3}))?");

    public Age(int years, int tolerance, LocalDate on) {
      this(years, tolerance, on, years);
    }

    public Age {
      upTo = Math.max(years, upTo);
      if (years < 0 || upTo > 130 || tolerance < 0 || tolerance > 130) {
        throw new Problem("An age and its tolerance must each be from 0 to 130 years.");
      }
    }

    /**
     * From "35" or "30-40". It is counted on the date given, or else on the offence's, or else
     * today.
     *
     * @param tolerance if null, ten years round one age, and none round a range
     */
    public static Age of(
        String typed,
        @Nullable Integer tolerance,
        @Nullable LocalDate given,
        @Nullable LocalDate offence) {
      var ages = TYPED.matcher(typed.strip());
      if (!ages.matches()) {
        throw new Problem("Give the age in whole years, such as 35 or 30-40.");
      }
      int first = Integer.parseInt(ages.group(1));
      int last = ages.group(2) == null ? first : Integer.parseInt(ages.group(2));
      return new Age(
          Math.min(first, last),
          tolerance != null ? tolerance : ages.group(2) == null ? 10 : 0,
          given != null ? given : offence != null ? offence : LocalDate.now(ZoneId.systemDefault()),
          Math.max(first, last));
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
    fields.forEach((field, value) -> conditions.add(field + " = " + String.join(" or ", value)));
    if (age != null) {
      conditions.add(
          "age "
              + age.years
              + (age.upTo == age.years ? "" : " to " + age.upTo)
              + (age.upTo > age.years && age.tolerance == 0 ? "" : " ± " + age.tolerance)
              + " on "
              + age.on);
    }
    return conditions;
  }

  /** Those among these people whose recorded value is known to be another. */
  public Dropped apply(BitSet people, Function<String, FieldColumn> columns) {
    var dropped = new Dropped(new BitSet(), new TreeMap<>());
    fields.forEach(
        (spelled, wanted) -> {
          String field = FieldNames.usual(spelled);
          FieldColumn column = columns.apply(field);
          Predicate<String> keeps =
              wanted.stream()
                  .map(
                      one ->
                          RecordedValues.keeping(
                              field,
                              Names.limited(one, Names.LONGEST_DETAIL, "The filter's value"),
                              column.values()))
                  .reduce(_ -> false, Predicate::or);
          int[] counts = drop(column, keeps, people, dropped.people);
          List<String> named =
              IntStream.range(0, counts.length)
                  .filter(
                      value ->
                          counts[value] >= (field.equals(FieldNames.SEX) ? 1 : FEWEST_TO_NAME)
                              && !field.equals(FieldNames.NAME))
                  .boxed()
                  .sorted(Comparator.comparingInt(value -> -counts[value]))
                  .limit(MOST_NAMED)
                  .map(column.values()::get)
                  .toList();
          if (!named.isEmpty()) {
            dropped.values.put(spelled, named);
          }
          if (!field.equals(FieldNames.SEX)
              && column.values().stream()
                  .noneMatch(
                      value -> wanted.stream().anyMatch(one -> RecordedValues.same(one, value)))
              && Arrays.stream(counts).sum() == people.cardinality()) {
            throw new Problem(
                "Nobody's "
                    + field
                    + " is \""
                    + String.join("\" or \"", wanted)
                    + "\", and nobody's is unknown, so nobody would be compared. Check the spelling, or a range's unit."
                    + (named.isEmpty()
                        ? ""
                        : " Recorded values include: " + String.join(", ", named) + "."));
          }
        });
    if (age != null) {
      drop(
          columns.apply(FieldNames.BIRTH_DATE),
          BirthDates.couldBeAged(age),
          people,
          dropped.people);
    }
    return dropped;
  }

  /** Returns how many people each value cost their place. */
  private static int[] drop(
      FieldColumn column, Predicate<String> keeps, BitSet people, BitSet dropped) {
    boolean[] kept = new boolean[column.values().size()];
    for (int value = 0; value < kept.length; value++) {
      kept[value] = keeps.test(column.values().get(value));
    }
    int[] counts = new int[kept.length];
    int[] valueOf = column.valueOfPerson();
    for (int person = people.nextSetBit(0);
        person >= 0 && person < valueOf.length;
        person = people.nextSetBit(person + 1)) {
      if (valueOf[person] != FieldColumn.NOT_RECORDED && !kept[valueOf[person]]) {
        dropped.set(person);
        counts[valueOf[person]]++;
      }
    }
    return counts;
  }
}
