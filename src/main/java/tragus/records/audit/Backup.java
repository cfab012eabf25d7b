package tragus.records.audit;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.OffsetDateTime;
import java.util.Map;

/**
 * A copy of the workspace that was made, kept so that an erasure can say where else to look.
 *
 * @param revisions of each gallery in it, by id
 */
public record Backup(
    @JsonProperty("file") String file,
    @JsonProperty("made") OffsetDateTime made,
    @JsonProperty("revisions") Map<Long, Long> revisions) {}
