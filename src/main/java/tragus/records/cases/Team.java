package tragus.records.cases;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/**
 * Who may see a case in a shared workspace, besides the administrators. The latest one holds.
 *
 * @param members database users; none if the case is open to the whole lab
 */
public record Team(
    @JsonProperty("case_id") String caseId, @JsonProperty("members") List<String> members) {}
