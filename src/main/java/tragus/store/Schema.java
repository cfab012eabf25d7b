package tragus.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;

/** Brings a database to this release's format. {@code schema/N.sql} leads from N − 1 to N. */
final class Schema {
  static final int VERSION = 1;

  private Schema() {}

  static void migrate(Database database, Path folder) {
    long found = database.number("PRAGMA user_version");
    Formats.check(found, "The workspace " + folder, "workspace", VERSION);
    if (found < VERSION) {
      database.write(
          () -> {
            // Read again under the lock: another process may have been quicker.
            for (long next = database.number("PRAGMA user_version") + 1; next <= VERSION; next++) {
              database.script(script(next) + "PRAGMA user_version = " + next + ";");
            }
            return VERSION;
          });
    }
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
