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

  public static Roster of(int[] personOfSlot, int numbers) {
    var people = new BitSet();
    int images = 0;
    for (int person : personOfSlot) {
      if (person != NOBODY) {
        people.set(person);
        images++;
      }
    }
    return new Roster(personOfSlot, numbers, people, images);
  }
}
