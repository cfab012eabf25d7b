package tragus.records.cases;

import java.time.LocalDate;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * A request for work. Names in it are declared, not authenticated.
 *
 * @param caseId the lab's own case number
 * @param authority the legal basis for the search
 */
public record Case(
    String caseId,
    String examiner,
    String requester,
    String offence,
    @Nullable LocalDate offenceDate,
    String authority,
    OffsetDateTime opened) {}
