package tragus.records.audit;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.charset.StandardCharsets;
import java.util.List;
import tragus.core.Sha256;
import tragus.io.text.Json;

/**
 * One link of the audit chain. It refers to people by number, so that erasure leaves it whole.
 *
 * @param time as it was hashed: ISO 8601 with its offset
 * @param about the id of the record that the action concerns
 * @param digest the SHA-256 of that record as it was stored, or empty
 * @param hash over this entry and the hash of the one before
 */
public record AuditEntry(
    @JsonProperty("number") long number,
    @JsonProperty("time") String time,
    @JsonProperty("actor") String actor,
    @JsonProperty("action") String action,
    @JsonProperty("about") long about,
    @JsonProperty("detail") String detail,
    @JsonProperty("digest") String digest,
    @JsonProperty("hash") String hash) {
  /** What stands before the first entry. */
  public static final String START = "0".repeat(64);

  /** The action of writing part of a search to a file, which stores no record. */
  public static final String EXPORT = "export";

  /** What {@link #hash} must be after this one. */
  public String hashAfter(String previous) {
    return Sha256.of(
        Json.write(List.of(previous, number, time, actor, action, about, detail, digest))
            .getBytes(StandardCharsets.UTF_8));
  }

  public AuditEntry chainedTo(String previous) {
    return new AuditEntry(number, time, actor, action, about, detail, digest, hashAfter(previous));
  }
}
