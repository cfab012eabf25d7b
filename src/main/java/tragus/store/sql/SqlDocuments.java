package tragus.store.sql;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tragus.store.DocumentTable;
import tragus.store.StoredDocument;

record SqlDocuments(Database database) implements DocumentTable {
  @Override
  public long nextId(String kind) {
    return database.number(database.dialect().nextId(), kind);
  }

  @Override
  public void put(StoredDocument document) {
    database.put(document);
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
    return where(" AND " + key("act") + " = ? ORDER BY id", kind, type);
  }

  @Override
  public List<StoredDocument> withHash(String kind, String sha256) {
    return where(" AND " + database.dialect().bodyHolds() + " ORDER BY id", kind, sha256);
  }

  @Override
  public void forEach(String kind, Consumer<StoredDocument> visitor) {
    database.each(ofKind() + " ORDER BY id", row -> visitor.accept(document(row)), kind);
  }

  private String ofKind() {
    return "SELECT kind, id, body, "
        + database.dialect().withheld()
        + " FROM document WHERE kind = ?";
  }

  private List<StoredDocument> where(String condition, Object... values) {
    return database.list(ofKind() + condition, SqlDocuments::document, values);
  }

  private static StoredDocument document(ResultSet row) throws SQLException {
    return new StoredDocument(
        row.getString(1), row.getLong(2), row.getString(3), row.getBoolean(4));
  }

  private String key(String name) {
    return database.dialect().documentKey(name);
  }
}
