package tragus.store.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import tragus.core.Problem;
import tragus.store.files.FormatVersions;

/** Brings a database to this release's format. {@code schema/N.sql} leads from N − 1 to N. */
final class Schema {
  static final int VERSION = 2;

  private Schema() {}

  /** A file that cannot be written is migrated in memory, so that it can be read and backed up. */
  static Database open(Path file, Path folder) {
    try {
      return migrated(Database.writable(file), folder);
    } catch (Problem problem) {
      if (!Database.isUnwritable(problem) || file.toFile().length() == 0) {
        throw problem;
      }
      return migrated(Database.readOnly(file, problem), folder);
    }
  }

  private static Database migrated(Database database, Path folder) {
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

  private static void migrate(Database database) {
    database.write(
        () -> {
          // Read again under the lock: another process may have been quicker.
          for (long next = database.number("PRAGMA user_version") + 1; next <= VERSION; next++) {
            database.script(script(next) + "PRAGMA user_version = " + next + ";");
          }
          return VERSION;
        });
  }

  private static String script(long version) {
    try (InputStream in =
        Objects.requireNonNull(Schema.class.getResourceAsStream("/schema/" + version + ".sql"))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
