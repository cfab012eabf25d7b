package tragus.store;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tragus.records.audit.AuditEntry;

/** The entries of the audit chain, which are only ever added. */
public interface AuditLog {
  /** Call it in the transaction in which its number and hash were worked out. */
  void append(AuditEntry entry);

  /** The highest number that an entry has ever had, even if that entry has since been removed. */
  long issued();

  List<AuditEntry> newest(long skip, int count);

  Optional<AuditEntry> numbered(long number);

  /** From the first entry to the last. */
  void forEach(Consumer<AuditEntry> visitor);

  long countAfter(LocalDate day, String action, long about);
}
