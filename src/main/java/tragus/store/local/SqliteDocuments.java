package tragus.store.local;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tragus.store.DocumentTable;
import tragus.store.StoredDocument;

record SqliteDocuments(Database database) implements DocumentTable {
  private static final String ALL = "SELECT kind, id, body FROM document";
  private static final String OF_KIND = ALL + " WHERE kind = ?";

  /** Writers take turns, so no two can read the same highest id. */
  @Override
  public long nextId(String kind) {
    return database.number("SELECT max(id) FROM document WHERE kind = ?", kind) + 1;
  }

  @Override
  public void put(StoredDocument document) {
    database.update(
        "INSERT OR REPLACE INTO document VALUES (?, ?, ?)",
        document.kind(),
        document.id(),
        document.body());
  }

  @Override
  public Optional<StoredDocument> get(String kind, long id) {
    return where(" AND id = ?", kind, id).stream().findFirst();
  }

  @Override
  public List<StoredDocument> newest(String kind, int count) {
    return where(" ORDER BY id DESC LIMIT ?", kind, count);
  }

  @Override
  public List<StoredDocument> ofCase(String kind, String caseId) {
    return where(" AND " + key("case_id") + " = ? ORDER BY id", kind, caseId);
  }

  @Override
  public List<StoredDocument> ofSearch(String kind, long search) {
    return where(" AND " + key("search") + " = ? ORDER BY id", kind, search);
  }

  @Override
  public List<StoredDocument> ofAct(String kind, String type) {
    return where(" AND " + key("$.act.type") + " = ? ORDER BY id", kind, type);
  }

  @Override
  public List<StoredDocument> withHash(String kind, String sha256) {
    return where(" AND instr(body, ?) ORDER BY id", kind, sha256);
  }

  @Override
  public void forEach(String kind, Consumer<StoredDocument> visitor) {
    database.each(OF_KIND + " ORDER BY id", row -> visitor.accept(document(row)), kind);
  }

  @Override
  public void forEach(Consumer<StoredDocument> visitor) {
    database.each(ALL, row -> visitor.accept(document(row)));
  }

  private List<StoredDocument> where(String condition, Object... values) {
    return database.list(OF_KIND + condition, SqliteDocuments::document, values);
  }

  private static StoredDocument document(ResultSet row) throws SQLException {
    return new StoredDocument(row.getString(1), row.getLong(2), row.getString(3));
  }

  /** Spelled as in the schema's indexes, or they would not be used. */
  private static String key(String name) {
    return "iif(json_valid(body), body ->> '" + name + "', NULL)";
  }
}
