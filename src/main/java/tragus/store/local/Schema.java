package tragus.store.local;

import java.nio.file.Path;
import tragus.core.Problem;
import tragus.store.files.FormatVersions;
import tragus.store.sql.Database;

/** Brings a database to this release's format. {@code schema/N.sql} leads from N − 1 to N. */
final class Schema {
  static final int VERSION = 2;

  private Schema() {}

  /** A file that cannot be written is migrated in memory, so that it can be read and backed up. */
  static SqliteDatabase open(Path file, Path folder) {
    try {
      return migrated(SqliteDatabase.writable(file), folder);
    } catch (Problem problem) {
      if (!SqliteDatabase.isUnwritable(problem) || file.toFile().length() == 0) {
        throw problem;
      }
      return migrated(SqliteDatabase.readOnly(file, problem), folder);
    }
  }

  private static SqliteDatabase migrated(SqliteDatabase database, Path folder) {
    try {
      long found = database.number("PRAGMA user_version");
      FormatVersions.check(found, "The workspace " + folder, "workspace", VERSION);
      if (found == VERSION) {
        return database;
      }
      if (database.isWritable()) {
        migrate(database);
        return database;
      }
      try (database) {
        return database.changedCopy(Schema::migrate);
      }
    } catch (Problem problem) {
      database.close();
      throw problem;
    }
  }

  private static void migrate(SqliteDatabase database) {
    database.write(
        () -> {
          // Read again under the lock: another process may have been quicker.
          for (long next = database.number("PRAGMA user_version") + 1; next <= VERSION; next++) {
            database.script(
                Database.resource("schema/" + next + ".sql")
                    + "PRAGMA user_version = "
                    + next
                    + ";");
          }
          return VERSION;
        });
  }
}
