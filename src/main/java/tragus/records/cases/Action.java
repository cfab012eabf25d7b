package tragus.records.cases;

import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/** An act with who did it, when, and the case and search that it belongs to, if any. */
public record Action(
    long id,
    OffsetDateTime made,
    String examiner,
    @Nullable String caseId,
    @Nullable Long search,
    Act act) {}
