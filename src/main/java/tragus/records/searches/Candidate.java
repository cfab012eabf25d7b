package tragus.records.searches;

import com.fasterxml.jackson.annotation.JsonProperty;
import tragus.records.people.Original;

/**
 * One place in a list.
 *
 * @param person their number in the gallery
 * @param score higher is more alike; it is no probability, and means nothing under another method
 * @param image the id of their image that scored
 */
public record Candidate(
    @JsonProperty("rank") int rank,
    @JsonProperty("person") int person,
    @JsonProperty("subject") String subject,
    @JsonProperty("name") String name,
    @JsonProperty("score") float score,
    @JsonProperty("image") long image) {
  /** What stands for the subject of someone who has been erased. */
  public static final String ERASED = Original.ERASED;
}
