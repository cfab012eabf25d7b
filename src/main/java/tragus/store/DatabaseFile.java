package tragus.store;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import tragus.core.Problem;
import tragus.store.local.Database;
import tragus.store.workspace.Documents;
import tragus.store.workspace.Workspace;

/** The database as a whole: checking, copying and scrubbing it. */
public final class DatabaseFile {
  private final Database database;

  public DatabaseFile(Database database) {
    this.database = database;
  }

  /** What SQLite finds wrong with its own pages and indexes. */
  public List<String> damage() {
    return database.list("PRAGMA integrity_check(10)", row -> row.getString(1)).stream()
        .filter(line -> !line.equals("ok"))
        .toList();
  }

  /** A number that changes whenever another connection has committed. */
  public long changesByOthers() {
    return database.number("PRAGMA data_version");
  }

  public void forEachDocument(Consumer<Documents.Stored> visitor) {
    database.each(
        "SELECT kind, id, body FROM document",
        row ->
            visitor.accept(
                new Documents.Stored(row.getString(1), row.getLong(2), row.getString(3))));
  }

  /** A consistent copy, even while others write. */
  public void copyTo(Path file) {
    database.update("VACUUM INTO ?", file.toString());
  }

  /** Rewrites every page, since an index may keep a deleted key in the unused part of one. */
  public void scrub() {
    database.update("VACUUM");
    // The file and its log both keep old pages until the log has been played in and cut off.
    if (database.number("PRAGMA wal_checkpoint(TRUNCATE)") != 0) {
      throw new Problem(
          "Another program is reading "
              + Workspace.DATABASE
              + ". Close it, and start Tragus again.");
    }
  }
}
