package tragus.records.audit;

import java.time.OffsetDateTime;
import java.util.Map;

/**
 * A copy of the workspace that was made, kept so that an erasure can say where else to look.
 *
 * @param revisions of each gallery in it, by id
 */
public record Backup(String file, OffsetDateTime made, Map<Long, Long> revisions) {}
