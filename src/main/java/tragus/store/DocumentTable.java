package tragus.store;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Searches, cases, models and the like. Lists come oldest first unless they say otherwise. */
public interface DocumentTable {
  /** The id for the next record of a kind, from 1. Store the record in the same transaction. */
  long nextId(String kind);

  /** Adds a record, or replaces the one with its kind and id. */
  void put(StoredDocument document);

  Optional<StoredDocument> get(String kind, long id);

  /** Newest first. */
  List<StoredDocument> newest(String kind, int count);

  /** Those whose key {@code case_id} has this value. */
  List<StoredDocument> ofCase(String kind, String caseId);

  /** Those whose key {@code search} has this value. */
  List<StoredDocument> ofSearch(String kind, long search);

  /** Those whose key {@code act} holds an object with this {@code type}. */
  List<StoredDocument> ofAct(String kind, String type);

  /** Those in which a file's hash stands anywhere. */
  List<StoredDocument> withHash(String kind, String sha256);

  /** One at a time, for kinds with too many to hold. The visitor must not change any. */
  void forEach(String kind, Consumer<StoredDocument> visitor);
}
