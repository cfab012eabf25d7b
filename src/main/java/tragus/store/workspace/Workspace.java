package tragus.store.workspace;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.records.audit.Actor;
import tragus.records.audit.Backup;
import tragus.records.cases.Action;
import tragus.records.cases.Case;
import tragus.records.cases.Exhibit;
import tragus.records.people.ErasureReceipt;
import tragus.records.people.Gallery;
import tragus.records.people.Model;
import tragus.records.people.TrainingSet;
import tragus.records.searches.CandidateList;
import tragus.store.DatabaseFile;
import tragus.store.cache.DerivedFiles;
import tragus.store.local.Database;
import tragus.store.local.HashedFiles;
import tragus.store.local.Schema;
import tragus.store.local.SqliteGalleries;
import tragus.store.local.SqliteImages;
import tragus.store.local.SqlitePeople;
import tragus.store.local.SqliteSeals;
import tragus.store.local.WriterLock;

/** A folder with all that a lab has stored. Safe on any thread. */
public final class Workspace implements AutoCloseable {
  public static final String DATABASE = "workspace.db";

  private final Path folder;
  private final Database database;
  private final Actor actor;

  private Workspace(Path folder, Database database, Actor actor) {
    this.folder = folder;
    this.database = database;
    this.actor = actor;
  }

  /** Creates the workspace if there is none, and migrates an older one. */
  public static Workspace open(Path folder, Actor actor) {
    requireRecordsOfItsFiles(folder);
    try {
      Path real = Files.createDirectories(folder).toRealPath();
      return new Workspace(real, Schema.open(real.resolve(DATABASE), folder), actor);
    } catch (IOException e) {
      throw Problem.cannot("open the workspace " + folder, e);
    }
  }

  /** Refuses a folder that is no workspace, as a mistyped name would be, without making it one. */
  public static void requireExisting(Path folder) {
    requireRecordsOfItsFiles(folder);
    if (!Files.exists(folder.resolve(DATABASE))) {
      throw new Problem(
          "There is no workspace in "
              + folder
              + ". Check the folder's name, or enrol photos or scans to start one.");
    }
  }

  /** A new database there would verify as whole, and its first erasure would delete the files. */
  private static void requireRecordsOfItsFiles(Path folder) {
    File database = folder.resolve(DATABASE).toFile();
    if (database.length() == 0
        && !(HashedFiles.evidence(folder).stored().isEmpty()
            && HashedFiles.models(folder).stored().isEmpty())) {
      throw new Problem(
          database
              + " is missing or empty, though the workspace has stored files. Put it back, or restore a backup into a new folder.");
    }
  }

  /** The time for a record: to the second, with this machine's offset. */
  public static OffsetDateTime now() {
    return OffsetDateTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.SECONDS);
  }

  /** The same workspace, with every change recorded as this actor's. Close only one of the two. */
  public Workspace as(Actor other) {
    return new Workspace(folder, database, other);
  }

  public Actor actor() {
    return actor;
  }

  /** False on a read-only or full disk, where the records can still be read. */
  public boolean isWritable() {
    return database.isWritable();
  }

  public Path folder() {
    return folder;
  }

  /**
   * Refuses a place for an export where it would overwrite, or be taken for, the workspace's own.
   */
  public void requireNotOwn(Path file) {
    Path place;
    try {
      place = file.toFile().getCanonicalFile().toPath();
    } catch (IOException e) {
      throw Problem.cannot("write " + file, e);
    }
    if (Stream.of(
            DATABASE,
            DATABASE + "-journal",
            DATABASE + "-wal",
            DATABASE + "-shm",
            "writer.lock",
            "erasure.pending",
            "evidence",
            "models",
            "templates")
        .anyMatch(own -> place.startsWith(folder.resolve(own)))) {
      throw new Problem(
          "Cannot write " + file + ": that place belongs to the workspace. Name a file elsewhere.");
    }
  }

  /** One transaction: all of the change, or none. */
  public <T> T write(Supplier<T> change) {
    return database.write(change);
  }

  /** Queries that see one state. It holds up writers, so keep it short. */
  public <T> T read(Supplier<T> queries) {
    return database.read(queries);
  }

  /** Runs a long change to galleries or their files while no other can. */
  public <T> T alone(Progress progress, Supplier<T> work) {
    return WriterLock.holding(folder, progress, work);
  }

  /** As {@link #alone}, but does nothing if another task is at work. */
  public void ifAlone(Runnable work) {
    WriterLock.ifFree(folder, work);
  }

  /**
   * Commits the next revision of a gallery, which is made if need be, with its audit entry.
   *
   * @param what the kind of change, for the audit trail; it must name nobody
   */
  public Gallery revise(String name, String what, Consumer<Revision> change) {
    return write(
        () -> {
          Gallery gallery = galleries().revise(name);
          var revision = new Revision(this, gallery);
          change.accept(revision);
          revision.seal(what);
          return gallery;
        });
  }

  public SqliteSeals seals(Gallery gallery) {
    return new SqliteSeals(database, gallery);
  }

  public AuditTrail audit() {
    return new AuditTrail(database, actor);
  }

  public SqliteGalleries galleries() {
    return new SqliteGalleries(database);
  }

  public SqlitePeople people(Gallery gallery) {
    return new SqlitePeople(database, gallery);
  }

  public SqliteImages images(Gallery gallery) {
    return new SqliteImages(database, gallery);
  }

  public DerivedFiles derived(Gallery gallery) {
    return new DerivedFiles(
        database, gallery, folder.resolve("templates").resolve(gallery.folder()));
  }

  public HashedFiles evidence() {
    return HashedFiles.evidence(folder, database::afterCommit);
  }

  public HashedFiles modelFiles() {
    return HashedFiles.models(folder, database::afterCommit);
  }

  public DatabaseFile databaseFile() {
    return new DatabaseFile(database);
  }

  public <T> Documents<T> documents(String kind, Class<T> type) {
    return new Documents<>(database, audit(), kind, type);
  }

  public Documents<Model> models() {
    return documents("model", Model.class);
  }

  public Documents<TrainingSet> trainingSets() {
    return documents("training", TrainingSet.class);
  }

  public Documents<CandidateList> searches() {
    return documents("search", CandidateList.class);
  }

  public Documents<Case> cases() {
    return documents("case", Case.class);
  }

  public Documents<Exhibit> exhibits() {
    return documents("exhibit", Exhibit.class);
  }

  public Documents<Action> actions() {
    return documents("action", Action.class);
  }

  public Documents<ErasureReceipt> erasures() {
    return documents("erasure", ErasureReceipt.class);
  }

  public Documents<Backup> backups() {
    return documents("backup", Backup.class);
  }

  @Override
  public void close() {
    database.close();
  }
}
