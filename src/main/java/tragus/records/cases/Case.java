package tragus.records.cases;

import com.fasterxml.jackson.annotation.JsonProperty;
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
    @JsonProperty("case_id") String caseId,
    @JsonProperty("examiner") String examiner,
    @JsonProperty("requester") String requester,
    @JsonProperty("offence") String offence,
    @JsonProperty("offence_date") @Nullable LocalDate offenceDate,
    @JsonProperty("authority") String authority,
    @JsonProperty("opened") OffsetDateTime opened) {}
