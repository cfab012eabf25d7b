package tragus.store;

import java.util.BitSet;

/**
 * Whom each template row of one gallery revision shows.
 *
 * @param personOfSlot a person's number, or {@link #NOBODY}
 * @param numbers one more than the highest number ever given out
 * @param people the numbers of those who have an image here
 */
public record Roster(int[] personOfSlot, int numbers, BitSet people, int images) {
  public static final int NOBODY = -1;
}
