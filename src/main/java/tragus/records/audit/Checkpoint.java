package tragus.records.audit;

import com.fasterxml.jackson.annotation.JsonProperty;

/**
 * The lab's word for where its audit chain stood.
 *
 * @param signed a CMS signature that holds the statement, as PEM text
 */
public record Checkpoint(@JsonProperty("signed") String signed) {}
