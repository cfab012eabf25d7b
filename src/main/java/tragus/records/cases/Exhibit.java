package tragus.records.cases;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.OffsetDateTime;
import java.util.Objects;
import tragus.records.searches.ProbeKind;

/**
 * A file received in a case, stored unchanged.
 *
 * @param madeBy who drew or captured it
 * @param madeOn when, as the requester gave it
 * @param detail more about what it is, such as a thermal camera's band
 * @param reference the submitter's own name or number for it
 */
public record Exhibit(
    @JsonProperty("id") long id,
    @JsonProperty("case_id") String caseId,
    @JsonProperty("sha256") String sha256,
    @JsonProperty("file_name") String fileName,
    @JsonProperty("kind") ProbeKind kind,
    @JsonProperty("detail") String detail,
    @JsonProperty("made_by") String madeBy,
    @JsonProperty("made_on") String madeOn,
    @JsonProperty("synthetic") boolean synthetic,
    @JsonProperty("received") OffsetDateTime received,
    @JsonProperty("reference") String reference) {
  public Exhibit {
    reference = Objects.requireNonNullElse(reference, "");
  }

  /** The exhibit once its kind has been corrected. */
  public Exhibit as(ProbeKind corrected) {
    return new Exhibit(
        id, caseId, sha256, fileName, corrected, detail, madeBy, madeOn, synthetic, received,
        reference);
  }
}
