package tragus.store.workspace;

import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import tragus.core.Problem;
import tragus.io.text.Json;
import tragus.records.cases.Act;
import tragus.store.Store;
import tragus.store.StoredDocument;

/**
 * The records of one kind, kept as JSON. Each is committed together with an audit entry that holds
 * its digest, whose action is the kind and whose subject is its id.
 */
public final class Documents<T> {
  private final Store store;
  private final AuditTrail audit;
  private final String kind;
  private final Class<T> type;

  Documents(Store store, AuditTrail audit, String kind, Class<T> type) {
    this.store = store;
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
    return store.write(
        () -> {
          long id = store.documents().nextId(kind);
          return put(detail, id, withId.apply(id));
        });
  }

  /**
   * Replaces a record by one from which an erased person is gone. Nothing else ever changes one.
   */
  public void redact(long id, T record) {
    store.write(() -> put("Redacted by an erasure", id, record));
  }

  private T put(String detail, long id, T record) {
    var stored = new StoredDocument(kind, id, Json.write(record));
    store.documents().put(stored);
    audit.append(kind, id, detail, stored.digest());
    return record;
  }

  public Optional<T> get(long id) {
    return store.documents().get(kind, id).map(this::read);
  }

  /** As the very text whose digest the audit trail holds. */
  public Optional<StoredDocument> stored(long id) {
    return store.documents().get(kind, id).map(Documents::whole);
  }

  private static StoredDocument whole(StoredDocument stored) {
    if (stored.withheld()) {
      throw new Problem(
          Problem.Code.FORBIDDEN,
          "This needs a first opinion or a blind list that is withheld from you until the second opinion or the decisions are saved.");
    }
    return stored;
  }

  /** Oldest first. */
  public List<T> all() {
    List<T> all = new ArrayList<>();
    forEach(all::add);
    return all;
  }

  public List<T> newest(int count) {
    return read(store.documents().newest(kind, count));
  }

  public List<T> ofCase(String caseId) {
    return read(store.documents().ofCase(kind, caseId));
  }

  public List<StoredDocument> storedOfCase(String caseId) {
    return store.documents().ofCase(kind, caseId).stream().map(Documents::whole).toList();
  }

  public List<T> ofSearch(long search) {
    return read(store.documents().ofSearch(kind, search));
  }

  /** The actions whose act is of this type, oldest first. */
  public List<T> ofAct(Class<? extends Act> act) {
    return read(
        store
            .documents()
            .ofAct(kind, Objects.requireNonNull(act.getAnnotation(JsonTypeName.class)).value()));
  }

  /** Those in which a file's hash stands anywhere, oldest first. */
  public List<T> withHash(String sha256) {
    return read(store.documents().withHash(kind, sha256));
  }

  /** One at a time, for kinds with too many to hold. The visitor must not change any. */
  public void forEach(Consumer<T> visitor) {
    store.documents().forEach(kind, stored -> visitor.accept(read(stored)));
  }

  private List<T> read(List<StoredDocument> stored) {
    return stored.stream().map(this::read).toList();
  }

  private T read(StoredDocument stored) {
    return Json.read(stored.body(), type);
  }
}
