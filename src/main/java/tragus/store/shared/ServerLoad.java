package tragus.store.shared;

import java.nio.file.Path;
import java.util.Set;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.store.FileStore;
import tragus.store.local.LocalStore;
import tragus.store.sql.Database;
import tragus.store.sql.TableCopy;

/** Moves a local workspace onto a server, in one transaction. */
final class ServerLoad {
  private ServerLoad() {}

  static void run(
      SignIn signIn, LocalStore from, Set<String> evidence, Set<String> models, Progress progress) {
    try (var database = new PostgresDatabase(signIn)) {
      database.aside(
          () -> {
            if (ServerSchema.exists(database)) {
              requireUnused(database, signIn.address());
            } else {
              ServerSchema.create(database, signIn.address());
            }
            // First, so that the records which name them count as backed.
            files("evidence", from.evidence(), evidence, database, from.folder(), progress);
            files("models", from.models(), models, database, from.folder(), progress);
            progress.report("Sending the records", 0, 1);
            rows(from.database(), database);
            return true;
          });
      database.script(
          "VACUUM (ANALYZE) gallery, slots, person, image, seal, record, mention, audit, file, piece");
    }
  }

  static void requireUnused(PostgresDatabase database, ServerAddress address) {
    database.call(
        "SELECT demand(is_owner(), 'Only the database''s owner may restore into it.'), demand_role('restore', 'administrator'), take_turn()");
    if (database.is("SELECT true FROM audit WHERE action <> 'roles' LIMIT 1")) {
      throw new Problem(
          Problem.Code.ALREADY_EXISTS,
          "The workspace "
              + address.plain()
              + " holds records, which restoring would destroy. Restore into a new database.");
    }
  }

  /** The entries are other people's and long past, so the checks on new ones stand aside. */
  private static void rows(Database from, PostgresDatabase to) {
    to.script(
        """
        DELETE FROM audit; DELETE FROM record; DELETE FROM rejected;
        ALTER TABLE image DISABLE TRIGGER check_image;
        ALTER TABLE audit DISABLE TRIGGER check_entry; ALTER TABLE record DISABLE TRIGGER check_audited""");
    var copy = new TableCopy(from, to);
    copy.tables();
    // A search comes before the acts that withhold it.
    copy.rows("document ORDER BY kind DESC, id", "record", "kind, id, body");
    to.script(
        """
        ALTER TABLE image ENABLE TRIGGER check_image;
        ALTER TABLE audit ENABLE TRIGGER check_entry; ALTER TABLE record ENABLE TRIGGER check_audited""");
    to.update(
        "UPDATE lab SET id = gen_random_uuid(), issued = ?", from.number(from.dialect().issued()));
    to.call(
        "SELECT setval('image_id_seq', ?)", Math.max(1, from.number(from.dialect().lastImage())));
  }

  private static void files(
      String shelf,
      FileStore from,
      Set<String> hashes,
      PostgresDatabase database,
      Path scratch,
      Progress progress) {
    var to = new ServerFiles(shelf, database, database, new FetchedFiles(scratch));
    int done = 0;
    for (String sha256 : hashes) {
      to.keep(from.checked(sha256), sha256);
      // Now, since a million checks at the commit would outlast the connection's patience.
      database.script("SET CONSTRAINTS check_file IMMEDIATE; SET CONSTRAINTS check_file DEFERRED");
      progress.report("Sending files", ++done, hashes.size());
    }
  }
}
