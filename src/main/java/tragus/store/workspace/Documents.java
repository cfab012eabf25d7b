package tragus.store.workspace;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import tragus.core.Sha256;
import tragus.io.text.Json;
import tragus.store.local.Database;

/**
 * The records of one kind, kept as JSON. Each is committed together with an audit entry that holds
 * its digest, whose action is the kind and whose subject is its id.
 */
public final class Documents<T> {
  private static final String SELECT = "SELECT body FROM document WHERE kind = ?";

  private final Database database;
  private final AuditTrail audit;
  private final String kind;
  private final Class<T> type;

  /** A record as the text that was hashed. */
  public record Stored(String kind, long id, String body) {
    public String digest() {
      return Sha256.of(body.getBytes(StandardCharsets.UTF_8));
    }
  }

  Documents(Database database, AuditTrail audit, String kind, Class<T> type) {
    this.database = database;
    this.audit = audit;
    this.kind = kind;
    this.type = type;
  }

  /**
   * Stores a new record.
   *
   * @param detail for the audit trail; it must name nobody in a gallery
   * @param withId makes the record, given its id
   */
  public T add(String detail, LongFunction<T> withId) {
    return database.write(
        () -> {
          long id = database.number("SELECT max(id) FROM document WHERE kind = ?", kind) + 1;
          T record = withId.apply(id);
          return put(detail, id, record);
        });
  }

  /**
   * Replaces a record by one from which an erased person is gone. Nothing else ever changes one.
   */
  public void redact(long id, T record) {
    database.write(() -> put("Redacted by an erasure", id, record));
  }

  private T put(String detail, long id, T record) {
    var stored = new Stored(kind, id, Json.write(record));
    database.update("INSERT OR REPLACE INTO document VALUES (?, ?, ?)", kind, id, stored.body());
    audit.append(kind, id, detail, stored.digest());
    return record;
  }

  public Optional<T> get(long id) {
    return where(" AND id = ?", kind, id).stream().findFirst();
  }

  /** Oldest first. */
  public List<T> all() {
    return where(" ORDER BY id", kind);
  }

  public List<T> newest(int count) {
    return where(" ORDER BY id DESC LIMIT ?", kind, count);
  }

  public List<T> ofCase(String caseId) {
    return storedOfCase(caseId).stream().map(stored -> Json.read(stored.body(), type)).toList();
  }

  public List<Stored> storedOfCase(String caseId) {
    return database.list(
        "SELECT id, body FROM document WHERE kind = ? AND " + key("case_id") + " = ? ORDER BY id",
        row -> new Stored(kind, row.getLong(1), row.getString(2)),
        kind,
        caseId);
  }

  /** The records with these ids, as they were hashed. */
  public List<Stored> stored(List<Long> ids) {
    return ids.stream()
        .flatMap(
            id ->
                database
                    .first(
                        SELECT + " AND id = ?",
                        row -> new Stored(kind, id, row.getString(1)),
                        kind,
                        id)
                    .stream())
        .toList();
  }

  /** Those in which a file's hash stands anywhere, oldest first. */
  public List<T> withHash(String sha256) {
    return where(" AND instr(body, ?) ORDER BY id", kind, sha256);
  }

  public List<T> ofSearch(long search) {
    return where(" AND " + key("search") + " = ? ORDER BY id", kind, search);
  }

  /** One at a time, for kinds with too many to hold. The visitor must not change any. */
  public void forEach(Consumer<T> visitor) {
    database.each(
        SELECT + " ORDER BY id", row -> visitor.accept(Json.read(row.getString(1), type)), kind);
  }

  private List<T> where(String condition, Object... values) {
    return database.list(SELECT + condition, row -> Json.read(row.getString(1), type), values);
  }

  /** Spelled as in the schema's indexes, or they would not be used. */
  private static String key(String name) {
    return "iif(json_valid(body), body ->> '" + name + "', NULL)";
  }
}
