package tragus.store.workspace;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tragus.records.audit.Actor;
import tragus.records.audit.AuditEntry;
import tragus.store.local.Database;

/** The append-only, hash-chained record of every change. */
public final class AuditTrail {
  private final Database database;

  private final Actor actor;

  AuditTrail(Database database, Actor actor) {
    this.database = database;
    this.actor = actor;
  }

  /** Call it inside the change's own transaction. The detail must name nobody in a gallery. */
  public AuditEntry append(String action, long about, String detail, String digest) {
    return database.write(
        () -> {
          // Numbers go on from the highest ever issued, so that entries cut off the end leave a
          // gap.
          AuditEntry entry =
              new AuditEntry(
                      issued() + 1,
                      Workspace.now().toString(),
                      actor.name(),
                      action,
                      about,
                      detail,
                      digest,
                      "")
                  .chainedTo(head().map(AuditEntry::hash).orElse(AuditEntry.START));
          database.update(
              "INSERT INTO audit VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
              entry.number(),
              entry.time(),
              actor.name(),
              action,
              about,
              detail,
              digest,
              entry.hash());
          return entry;
        });
  }

  public Optional<AuditEntry> head() {
    return newest(0, 1).stream().findFirst();
  }

  /** The highest number that an entry has ever had. */
  public long issued() {
    return database.number("SELECT seq FROM sqlite_sequence WHERE name = 'audit'");
  }

  public List<AuditEntry> newest(long skip, int count) {
    return database.list(
        "SELECT * FROM audit ORDER BY number DESC LIMIT ? OFFSET ?",
        AuditTrail::entry,
        count,
        skip);
  }

  /** From the first entry to the last. */
  public void forEach(Consumer<AuditEntry> visitor) {
    database.each("SELECT * FROM audit ORDER BY number", row -> visitor.accept(entry(row)));
  }

  private static AuditEntry entry(ResultSet row) throws SQLException {
    return new AuditEntry(
        row.getLong("number"),
        row.getString("time"),
        row.getString("actor"),
        row.getString("action"),
        row.getLong("about"),
        row.getString("detail"),
        row.getString("digest"),
        row.getString("hash"));
  }

  /** Whether this very entry is part of the chain, as it is in every later state of a workspace. */
  public boolean holds(AuditEntry entry) {
    return database.number(
            "SELECT 1 FROM audit WHERE number = ? AND hash = ?", entry.number(), entry.hash())
        == 1;
  }
}
