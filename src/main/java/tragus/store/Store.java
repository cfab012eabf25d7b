package tragus.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import tragus.core.Progress;
import tragus.records.people.Gallery;

/** Where one workspace keeps its records and files. Safe on any thread. */
public interface Store extends AutoCloseable {
  /** All of the change or none of it. Inside another transaction it is part of that one. */
  <T> T write(Supplier<T> change);

  /** Several queries that see one state. */
  <T> T read(Supplier<T> queries);

  /** Runs a long change to galleries or their files while no other can. */
  <T> T withWriterLock(Progress progress, Supplier<T> work);

  /** As {@link #withWriterLock}, but does nothing if another task holds the lock. */
  void ifWriterLockFree(Runnable work);

  /**
   * Between two steps under the writer lock, lets the desks that wait for it go first. True if any
   * did.
   */
  boolean giveWay(Progress progress);

  /**
   * Does the work unless another desk is at the same task. That only spares effort: after a lost
   * connection, two may do it.
   */
  <T> Optional<T> unlessUnderWay(String task, Supplier<T> work);

  /** Runs a long change to this machine's templates. The writer lock includes it. */
  <T> T withCacheLock(Progress progress, Supplier<T> work);

  /** Empty for a local workspace, which has no users. */
  Optional<LabServer> server();

  /** Takes the SHA-256 of a record. */
  @FunctionalInterface
  interface DigestVisitor {
    void visit(String kind, long id, String digest);
  }

  /** Of every document, in any order, even of those that this user may not read. */
  void forEachDigest(DigestVisitor visitor);

  /** False on a read-only or full disk and for an auditor, who can still read the records. */
  boolean isWritable();

  /** A number that changes whenever another program has committed. */
  long changesByOthers();

  AuditLog audit();

  DocumentTable documents();

  GalleryTable galleries();

  PersonTable people(Gallery gallery);

  ImageTable images(Gallery gallery);

  SealTable seals(Gallery gallery);

  RejectedTable rejected();

  /** Originals, issued reports and the constants of searches. */
  FileStore evidence();

  FileStore models();

  /** A folder on this machine for what can be made again, such as templates. */
  Path folder();

  /** What the store finds wrong with its own structure. */
  List<String> damage();

  /** Writes all records, as of one moment, as the database of a local workspace. */
  void copyTo(Path file);

  /** Makes sure that nothing of what was deleted can be read from the store's own files. */
  void scrub();

  @Override
  void close();
}
