package tragus.store;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import tragus.records.people.Gallery;
import tragus.records.people.GallerySummary;

/** The galleries of a workspace. */
public interface GalleryTable {
  /** By name. */
  List<Gallery> all();

  Optional<Gallery> named(String name);

  /**
   * Begins the next revision, of a new gallery if need be. Call it inside the change's transaction.
   */
  Gallery revise(String name);

  GallerySummary summary(Gallery gallery);

  /** Whether any image of any gallery, retired or not, is this file. */
  boolean hasFile(String sha256);

  /** The SHA-256 and file name of every image of every gallery, retired ones included. */
  void forEachFile(BiConsumer<String, String> visitor);
}
