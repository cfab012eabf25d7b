package tragus.records.people;

import java.util.List;

/**
 * One field of everyone in a gallery. Each value stands once, so a filter judges it once.
 *
 * @param valueOfPerson an index into the values, by person's number, or {@link #NOT_RECORDED}
 */
public record FieldColumn(List<String> values, int[] valueOfPerson) {
  public static final int NOT_RECORDED = -1;
}
