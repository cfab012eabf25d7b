package tragus.store;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import tragus.core.sample.Modality;
import tragus.records.people.Doubt;
import tragus.records.people.EnrolledImage;
import tragus.records.people.Original;

/** The photos and scans of one gallery revision. Only a revision may change them. */
public interface ImageTable {
  /** How many slots have been given out. An image's slot is its row in every template file. */
  int slots(Modality modality);

  /** Of any revision. */
  Optional<EnrolledImage> withId(long id);

  List<EnrolledImage> of(int person);

  /** In any revision. */
  List<EnrolledImage> everOf(int person);

  long firstRevisionWith(int person);

  /** Who has this file now. */
  List<Integer> peopleWith(String sha256);

  /** The images from one slot up to but not including another, by slot. */
  SortedMap<Integer, EnrolledImage> inSlots(Modality modality, int from, int to);

  /** Read it in the same transaction as the gallery. */
  Roster roster(Modality modality);

  /**
   * For each slot in use, the revision that brought its file with its landmarks, if that came after
   * this one; otherwise 0. An image that only passed to another person is not new.
   */
  long[] arrivals(Modality modality, long after);

  /**
   * Adds an image in the next slot, retiring those of the person that it {@link Original#replaces}.
   */
  void add(int person, Original original, Set<Doubt> doubts);

  /** Takes someone's images out of the gallery, but keeps them for the cases that show them. */
  void retire(int person);

  /** Takes one image out of the gallery, but keeps it for the lists that show it. */
  void retireImage(long id);

  void delete(int person);

  /** Deletes one image that has been retired. */
  void deleteImage(long id);
}
