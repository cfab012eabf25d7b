package tragus.cases;

/**
 * The gallery as one search found it.
 *
 * @param people those with an image of the kind searched
 * @param filteredOut how many of them the filter dropped
 * @param compared how many got a score; the others, such as those with only the other ear, did not
 */
public record Searched(
    long id, String name, long revision, int people, int images, int filteredOut, int compared) {
  public int notCompared() {
    return people - filteredOut - compared;
  }
}
