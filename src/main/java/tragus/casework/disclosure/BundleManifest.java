package tragus.casework.disclosure;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.SortedMap;
import tragus.records.audit.AuditEntry;
import tragus.records.people.Original;

/**
 * The table of contents of a disclosure bundle.
 *
 * @param version the release of Tragus that made it
 * @param auditHead where the lab's audit chain stood
 * @param files the SHA-256 of every other entry, by name
 */
record BundleManifest(
    @JsonProperty("format") int format,
    @JsonProperty("version") String version,
    @JsonProperty("case_id") String caseId,
    @JsonProperty("made") OffsetDateTime made,
    @JsonProperty("audit_head") String auditHead,
    @JsonProperty("files") SortedMap<String, String> files) {
  static final int FORMAT = 2;
  static final String NAME = "manifest.json";
  static final String AUDIT = "audit.json";
  static final String SIGNATURE = "signature.pem";
  static final long MOST_BYTES = 64L << 30;

  /**
   * The case's own audit entries. Each comes with the hash before it, so it can be checked alone.
   */
  record Audit(@JsonProperty("links") List<Link> links) {}

  record Link(@JsonProperty("previous") String previous, @JsonProperty("entry") AuditEntry entry) {}

  /** For each candidate of one search in order of rank, the images that were compared. */
  record Compared(@JsonProperty("candidates") List<List<Original>> candidates) {}

  static String record(String kind, long id) {
    return "records/" + kind + "-" + id + ".json";
  }

  static String compared(long search) {
    return "lists/search-" + search + "-images.json";
  }
}
