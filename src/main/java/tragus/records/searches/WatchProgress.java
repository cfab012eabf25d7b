package tragus.records.searches;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.LocalDate;
import java.util.Map;
import java.util.TreeMap;

/**
 * How far the open searches have been compared with what was enrolled. The newest record counts.
 *
 * @param revisions up to which they were compared, by gallery
 * @param lastWatch the newest action that kept a search open and is covered
 * @param day when; a search that has expired since is still owed those enrolled while it was open
 * @param behind the searches that could not be compared, each with the revision that it has reached
 */
public record WatchProgress(
    @JsonProperty("revisions") Map<Long, Long> revisions,
    @JsonProperty("last_watch") long lastWatch,
    @JsonProperty("day") LocalDate day,
    @JsonProperty("behind") Map<Long, Long> behind) {
  public static final WatchProgress NONE =
      new WatchProgress(Map.of(), 0, LocalDate.EPOCH, Map.of());

  public WatchProgress {
    revisions = new TreeMap<>(revisions);
    behind = new TreeMap<>(behind);
  }

  /** The revision up to which a search has been compared, given the action that keeps it open. */
  public long reached(CandidateList list, long watch) {
    long shared = watch <= lastWatch ? revisions.getOrDefault(list.gallery().id(), 0L) : 0;
    return Math.max(list.gallery().revision(), behind.getOrDefault(list.id(), shared));
  }
}
