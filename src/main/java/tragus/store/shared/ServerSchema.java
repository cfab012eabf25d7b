package tragus.store.shared;

import java.lang.module.ModuleDescriptor;
import tragus.core.Problem;
import tragus.core.Release;
import tragus.store.sql.Database;

/** Sets a database up as a workspace, and decides whether this release may work in one. */
final class ServerSchema {
  private static final int VERSION = 2;
  private static final int OLDEST_SERVER = 15;

  private ServerSchema() {}

  static boolean exists(PostgresDatabase database) {
    return database.is("SELECT to_regclass('tragus.lab') IS NOT NULL");
  }

  /**
   * In the caller's transaction. Whoever signed in becomes the owner, and the first administrator.
   */
  static void create(PostgresDatabase database, ServerAddress address) {
    require(
        database.number("SELECT current_setting('server_version_num')::int")
            >= OLDEST_SERVER * 10_000,
        Problem.Code.INVALID_INPUT,
        "A shared workspace needs PostgreSQL " + OLDEST_SERVER + " or later.");
    require(
        !exists(database),
        Problem.Code.ALREADY_EXISTS,
        address.plain() + " is a workspace already.");
    require(
        database.is("SELECT current_setting('server_encoding') = 'UTF8'"),
        Problem.Code.INVALID_INPUT,
        "The database's encoding must be UTF8. Create it with ENCODING 'UTF8' TEMPLATE template0.");
    // Default privileges would hand out rights that the workspace's rules withhold.
    require(
        !database.is(
            """
        SELECT EXISTS (SELECT FROM pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema'))
          OR EXISTS (SELECT FROM pg_default_acl WHERE defaclnamespace = 0)"""),
        Problem.Code.CONFLICT,
        address.plain()
            + " is not empty: it has tables or default privileges. Give Tragus a database of its own.");
    require(
        database.is("SELECT has_database_privilege(current_database(), 'CREATE')"),
        Problem.Code.FORBIDDEN,
        address.user() + " may not create anything in this database. Sign in as its owner.");
    database.script(Database.resource("schema/shared/" + VERSION + ".sql"));
    database.update("INSERT INTO lab (format, release) VALUES (?, ?)", VERSION, Release.VERSION);
    database.update("INSERT INTO member VALUES (session_user, 'administrator')");
  }

  private static void require(boolean holds, Problem.Code code, String otherwise) {
    if (!holds) {
      throw new Problem(code, otherwise);
    }
  }

  /**
   * Releases may score differently, so a lab works with one: the newest that an administrator has
   * used.
   */
  static void requireCurrent(long format, String labRelease, String ownRelease, String desk) {
    require(
        format <= VERSION && !isNewer(labRelease, ownRelease),
        Problem.Code.NEWER_FORMAT,
        "The desk of "
            + desk
            + " has Tragus "
            + ownRelease
            + ", and the workspace needs Tragus "
            + labRelease
            + (format > VERSION ? " with its format " + format : "")
            + ". Install that release or a later one.");
  }

  /** A build from the source has no number, and is neither newer nor older than a release. */
  static boolean isNewer(String one, String other) {
    return one.matches("\\d.*")
        && other.matches("\\d.*")
        && ModuleDescriptor.Version.parse(one).compareTo(ModuleDescriptor.Version.parse(other)) > 0;
  }
}
