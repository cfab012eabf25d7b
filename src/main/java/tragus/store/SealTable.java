package tragus.store;

import java.util.List;

/**
 * Ties a gallery's people and images to the audit chain. A revision seals only those whom it
 * changes, so its cost does not grow with the gallery.
 */
public interface SealTable {
  /** The audit entry of a revision has this action, and the gallery's id as its subject. */
  String ACTION = "gallery";

  /** Seals the people numbered from one to the other, inclusive, as they now are. */
  void add(int from, int to);

  /** What the audit entry of a revision must hold. */
  String digest(long revision);

  /** The latest revision that has a seal. */
  long newest();

  /** The numbers of those whose rows are not as they were last sealed. */
  List<Integer> broken();

  /** The same among the people numbered from one to the other, inclusive. */
  List<Integer> broken(long from, long to);
}
