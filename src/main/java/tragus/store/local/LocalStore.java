package tragus.store.local;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.store.FileStore;
import tragus.store.LabServer;
import tragus.store.StoredDocument;
import tragus.store.files.WriterLock;
import tragus.store.sql.Database;
import tragus.store.sql.SqlStore;
import tragus.store.sql.TableCopy;

/** A workspace in one folder on this machine. */
public final class LocalStore extends SqlStore {
  public static final String DATABASE = "workspace.db";

  private final Path folder;
  private final SqliteDatabase database;

  private LocalStore(Path folder, SqliteDatabase database) {
    super(database);
    this.folder = folder;
    this.database = database;
  }

  /** Creates the workspace if there is none, and migrates an older one. */
  public static LocalStore open(Path folder) {
    requireOnThisMachine(folder);
    requireRecordsOfItsFiles(folder);
    try {
      Path real = Files.createDirectories(folder).toRealPath();
      requireOnThisMachine(real);
      SqliteDatabase database = Schema.open(real.resolve(DATABASE), folder);
      PrivateWorkspace.restrict(real);
      return new LocalStore(real, database);
    } catch (IOException e) {
      throw Problem.cannot("open the workspace " + folder, e);
    }
  }

  /** Refuses a folder that is no workspace, as a mistyped name would be, without making it one. */
  public static void requireExisting(Path folder) {
    requireOnThisMachine(folder);
    requireRecordsOfItsFiles(folder);
    if (!Files.exists(folder.resolve(DATABASE))) {
      throw new Problem(
          Problem.Code.NOT_FOUND,
          "There is no workspace in "
              + folder
              + ". Check the folder's name, or enrol photos or scans to start one.");
    }
  }

  /** Windows names a share \\SERVER\SHARE. */
  private static void requireOnThisMachine(Path folder) {
    if (folder.toString().startsWith("\\\\")) {
      throw new Problem(
          Problem.Code.STORAGE,
          folder
              + " is on a network share, which cannot lock a workspace's files safely. Choose a local disk, or share the workspace through PostgreSQL.");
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

  /** Writes a new workspace's database with what another database holds. */
  public static void copy(Database from, String documents, Path file) {
    try (SqliteDatabase to = Schema.open(file, file)) {
      to.write(
          () -> {
            var copy = new TableCopy(from, to);
            copy.tables();
            copy.rows(documents, "document", "kind, id, body");
            to.update("DELETE FROM sqlite_sequence");
            return to.update(
                "INSERT INTO sqlite_sequence VALUES ('audit', ?), ('image', ?)",
                from.number(from.dialect().issued()),
                from.number(from.dialect().lastImage()));
          });
    }
  }

  /** For a store that takes this one's rows over. */
  public Database database() {
    return database;
  }

  @Override
  public Optional<LabServer> server() {
    return Optional.empty();
  }

  @Override
  public <T> T withCacheLock(Progress progress, Supplier<T> work) {
    return withWriterLock(progress, work);
  }

  @Override
  public void forEachDigest(DigestVisitor visitor) {
    database.each(
        "SELECT kind, id, body FROM document",
        row ->
            visitor.visit(
                row.getString(1),
                row.getLong(2),
                new StoredDocument(row.getString(1), row.getLong(2), row.getString(3)).digest()));
  }

  @Override
  public <T> T withWriterLock(Progress progress, Supplier<T> work) {
    return WriterLock.holding(folder, WriterLock.Patience.BRIEF, progress, work);
  }

  @Override
  public void ifWriterLockFree(Runnable work) {
    WriterLock.ifFree(folder, work);
  }

  @Override
  public boolean giveWay(Progress progress) {
    return false;
  }

  @Override
  public <T> Optional<T> unlessUnderWay(String task, Supplier<T> work) {
    return Optional.of(work.get());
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

  /** Unpacks and loads the database's library, as the first opening otherwise does. */
  public static void loadDriver() {
    SqliteDatabase.loadDriver();
  }
}
