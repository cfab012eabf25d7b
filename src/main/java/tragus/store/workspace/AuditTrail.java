package tragus.store.workspace;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tragus.records.audit.Actor;
import tragus.records.audit.AuditEntry;
import tragus.store.Store;

/** The append-only, hash-chained record of every change. */
public final class AuditTrail {
  private final Store store;
  private final Actor actor;

  AuditTrail(Store store, Actor actor) {
    this.store = store;
    this.actor = actor;
  }

  /** Call it inside the change's own transaction. The detail must name nobody in a gallery. */
  public AuditEntry append(String action, long about, String detail, String digest) {
    return store.write(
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
          store.audit().append(entry);
          return entry;
        });
  }

  public Optional<AuditEntry> head() {
    return newest(0, 1).stream().findFirst();
  }

  /** The highest number that an entry has ever had. */
  public long issued() {
    return store.audit().issued();
  }

  public List<AuditEntry> newest(long skip, int count) {
    return store.audit().newest(skip, count);
  }

  /** How many entries about one record were made after a day. */
  public long countAfter(LocalDate day, String action, long about) {
    return store.audit().countAfter(day, action, about);
  }

  /** From the first entry to the last. */
  public void forEach(Consumer<AuditEntry> visitor) {
    store.audit().forEach(visitor);
  }

  /** Whether this very entry is part of the chain, as it is in every later state of a workspace. */
  public boolean holds(AuditEntry entry) {
    return store.audit().numbered(entry.number()).equals(Optional.of(entry));
  }
}
