package tragus.records.cases;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/** An act with who did it, when, and the case and search that it belongs to, if any. */
public record Action(
    @JsonProperty("id") long id,
    @JsonProperty("made") OffsetDateTime made,
    @JsonProperty("examiner") String examiner,
    @JsonProperty("case_id") @Nullable String caseId,
    @JsonProperty("search") @Nullable Long search,
    @JsonProperty("act") Act act) {}
