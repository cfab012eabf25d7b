package tragus.gallery.upkeep;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tragus.core.FieldNames;
import tragus.records.people.RecordedValues;

/**
 * The fields of two records that become one.
 *
 * @param differing those that both records give, with other values
 */
public record JoinedFields(Map<String, String> joined, List<String> differing) {
  /**
   * The kept record's values stand, except where it has none, or the other's review comes sooner.
   */
  public static JoinedFields of(Map<String, String> kept, Map<String, String> gone) {
    Map<String, String> joined = new LinkedHashMap<>(kept);
    List<String> differing = new ArrayList<>();
    gone.forEach(
        (spelled, theirs) -> {
          String field = FieldNames.usual(spelled);
          String key =
              kept.keySet().stream()
                  .filter(own -> FieldNames.usual(own).equals(field))
                  .findFirst()
                  .orElse(spelled);
          String ours = kept.get(key);
          if (ours == null
              || RecordedValues.isUnknown(field, ours)
              || (field.equals(FieldNames.REVIEW_DATE) && isSooner(theirs, ours))) {
            if (ours != null && !RecordedValues.isUnknown(field, ours)) {
              differing.add(key);
            }
            joined.put(key, theirs);
          } else if (RecordedValues.IDENTIFYING.contains(field)
              ? RecordedValues.conflict(field, ours, theirs)
              : !RecordedValues.isUnknown(field, theirs) && !RecordedValues.same(ours, theirs)) {
            differing.add(key);
          }
        });
    return new JoinedFields(joined, differing);
  }

  private static boolean isSooner(String one, String other) {
    return Retention.date(one)
        .flatMap(first -> Retention.date(other).map(first::isBefore))
        .orElse(false);
  }
}
