package tragus.store.local;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.records.people.Gallery;
import tragus.store.AuditLog;
import tragus.store.DocumentTable;
import tragus.store.FileStore;
import tragus.store.GalleryTable;
import tragus.store.ImageTable;
import tragus.store.PersonTable;
import tragus.store.RejectedTable;
import tragus.store.SealTable;
import tragus.store.Store;

/** A workspace in one folder on this machine. */
public final class LocalStore implements Store {
  public static final String DATABASE = "workspace.db";

  private final Path folder;
  private final Database database;

  private LocalStore(Path folder, Database database) {
    this.folder = folder;
    this.database = database;
  }

  /** Creates the workspace if there is none, and migrates an older one. */
  public static LocalStore open(Path folder) {
    requireRecordsOfItsFiles(folder);
    try {
      Path real = Files.createDirectories(folder).toRealPath();
      Database database = Schema.open(real.resolve(DATABASE), folder);
      PrivateWorkspace.restrict(real);
      return new LocalStore(real, database);
    } catch (IOException e) {
      throw Problem.cannot("open the workspace " + folder, e);
    }
  }

  /** Refuses a folder that is no workspace, as a mistyped name would be, without making it one. */
  public static void requireExisting(Path folder) {
    requireRecordsOfItsFiles(folder);
    if (!Files.exists(folder.resolve(DATABASE))) {
      throw new Problem(
          Problem.Code.NOT_FOUND,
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
          Problem.Code.DAMAGED_RECORD,
          database
              + " is missing or empty, though the workspace has stored files. Put it back, or restore a backup into a new folder.");
    }
  }

  @Override
  public <T> T write(Supplier<T> change) {
    return database.write(change);
  }

  @Override
  public <T> T read(Supplier<T> queries) {
    return database.read(queries);
  }

  @Override
  public <T> T withWriterLock(Progress progress, Supplier<T> work) {
    return WriterLock.holding(folder, progress, work);
  }

  @Override
  public void ifWriterLockFree(Runnable work) {
    WriterLock.ifFree(folder, work);
  }

  @Override
  public boolean isWritable() {
    return database.isWritable();
  }

  @Override
  public long changesByOthers() {
    return database.number("PRAGMA data_version");
  }

  @Override
  public AuditLog audit() {
    return new SqliteAudit(database);
  }

  @Override
  public DocumentTable documents() {
    return new SqliteDocuments(database);
  }

  @Override
  public GalleryTable galleries() {
    return new SqliteGalleries(database);
  }

  @Override
  public PersonTable people(Gallery gallery) {
    return new SqlitePeople(database, gallery);
  }

  @Override
  public ImageTable images(Gallery gallery) {
    return new SqliteImages(database, gallery);
  }

  @Override
  public SealTable seals(Gallery gallery) {
    return new SqliteSeals(database, gallery);
  }

  @Override
  public RejectedTable rejected() {
    return new SqliteRejected(database);
  }

  @Override
  public FileStore evidence() {
    return HashedFiles.evidence(folder, database::afterCommit);
  }

  @Override
  public FileStore models() {
    return HashedFiles.models(folder, database::afterCommit);
  }

  @Override
  public Path folder() {
    return folder;
  }

  @Override
  public List<String> damage() {
    return database.list("PRAGMA integrity_check(10)", row -> row.getString(1)).stream()
        .filter(line -> !line.equals("ok"))
        .map(line -> DATABASE + " is damaged: " + line)
        .toList();
  }

  @Override
  public void copyTo(Path file) {
    database.update("VACUUM INTO ?", file.toString());
  }

  /** Rewrites every page, since an index may keep a deleted key in the unused part of one. */
  @Override
  public void scrub() {
    database.update("VACUUM");
    // The file and its log both keep old pages until the log has been played in and cut off.
    if (database.number("PRAGMA wal_checkpoint(TRUNCATE)") != 0) {
      throw new Problem(
          Problem.Code.BUSY,
          "Another program is reading " + DATABASE + ". Close it, and start Tragus again.");
    }
  }

  @Override
  public void close() {
    database.close();
  }
}
