package tragus.gallery;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import tragus.core.sample.Modality;
import tragus.store.ImageTable;
import tragus.store.Roster;

/**
 * When each image of a gallery came, for those that came after some revision.
 *
 * @param revisionOfSlot 0 for an image that is older, or out of use
 * @param slots those that are not 0
 */
public record Arrivals(Roster roster, long[] revisionOfSlot, int[] slots) {
  /** Call it in a transaction, or under the writer lock. */
  public static Arrivals of(ImageTable images, Modality modality, long after) {
    return of(images.roster(modality), images.arrivals(modality, after));
  }

  public static Arrivals of(Roster roster, long[] revisionOfSlot) {
    return new Arrivals(
        roster,
        revisionOfSlot,
        IntStream.range(0, revisionOfSlot.length)
            .filter(slot -> revisionOfSlot[slot] > 0)
            .toArray());
  }

  public int[] slotsAfter(long revision) {
    return Arrays.stream(slots).filter(slot -> revisionOfSlot[slot] > revision).toArray();
  }

  public BitSet peopleAfter(long revision) {
    var people = new BitSet();
    Arrays.stream(slotsAfter(revision)).forEach(slot -> people.set(roster.personOfSlot()[slot]));
    return people;
  }
}
