package tragus.store.sql;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tragus.records.audit.AuditEntry;
import tragus.store.AuditLog;

record SqlAudit(Database database) implements AuditLog {
  @Override
  public void append(AuditEntry entry) {
    database.update(
        "INSERT INTO audit VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        entry.number(),
        entry.time(),
        entry.actor(),
        entry.action(),
        entry.about(),
        entry.detail(),
        entry.digest(),
        entry.hash());
  }

  @Override
  public long issued() {
    return database.number(database.dialect().issued());
  }

  @Override
  public List<AuditEntry> newest(long skip, int count) {
    return database.list(
        "SELECT * FROM audit ORDER BY number DESC LIMIT ? OFFSET ?", SqlAudit::entry, count, skip);
  }

  @Override
  public Optional<AuditEntry> numbered(long number) {
    return database.first("SELECT * FROM audit WHERE number = ?", SqlAudit::entry, number);
  }

  @Override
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

  @Override
  public long countAfter(LocalDate day, String action, long about) {
    return database.number(
        "SELECT count(*) FROM audit WHERE action = ? AND about = ? AND substr(time, 1, 10) > ?",
        action,
        about,
        day.toString());
  }
}
