package tragus.cases;

import java.time.OffsetDateTime;

/** A copy of the workspace that was made, kept so that an erasure can say where else to look. */
public record Backup(String file, OffsetDateTime made) {}
