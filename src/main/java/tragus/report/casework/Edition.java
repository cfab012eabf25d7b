package tragus.report.casework;

import java.time.OffsetDateTime;
import tragus.records.audit.AuditEntry;

/** Which issue of a case's report this is, who issued it, and where the audit chain then ended. */
public record Edition(int version, OffsetDateTime issued, String by, AuditEntry head) {}
