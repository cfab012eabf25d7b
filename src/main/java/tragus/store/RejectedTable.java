package tragus.store;

import java.util.List;
import tragus.records.people.RejectedFile;

/** The rejected files that await a person. A gallery, a subject and a path have one at most. */
public interface RejectedTable {
  /** Adds one, or replaces the one in its place. */
  void put(RejectedFile file);

  /** By subject and path. */
  List<RejectedFile> of(String gallery);

  void remove(RejectedFile file);
}
