package tragus.records.searches;

/**
 * One place in a list.
 *
 * @param person their number in the gallery
 * @param score higher is more alike; it is no probability, and means nothing under another method
 * @param image the id of their image that scored
 */
public record Candidate(
    int rank, int person, String subject, String name, float score, long image) {
  /** What stands for the subject of someone who has been erased. */
  public static final String ERASED = "(erased)";
}
