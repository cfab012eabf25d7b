package tragus.records.audit;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.LocalDate;
import tragus.crypto.Signer;

/**
 * The public half of the key with which the lab signs. The private half is never in a workspace.
 *
 * @param certificates as PEM text, the key's own first
 */
public record LabKey(
    @JsonProperty("name") String name,
    @JsonProperty("fingerprint") String fingerprint,
    @JsonProperty("expires") LocalDate expires,
    @JsonProperty("certificates") String certificates) {
  public Signer signer() {
    return new Signer(name, fingerprint);
  }
}
