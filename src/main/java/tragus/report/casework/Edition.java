package tragus.report.casework;

import java.time.OffsetDateTime;
import tragus.records.audit.AuditEntry;

/**
 * Which issue of a case's report this is, who issued it, and where the audit chain then ended.
 *
 * @param version from 1, or {@link #DRAFT}
 */
public record Edition(int version, OffsetDateTime issued, String by, AuditEntry head) {
  public static final int DRAFT = 0;

  boolean isDraft() {
    return version == DRAFT;
  }

  String inWords() {
    return (isDraft() ? "Draft, not issued, made " : "Version " + version + ", issued ")
        + Wording.time(issued);
  }
}
