package tragus.records.searches;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tragus.records.people.Filter;

/**
 * A search and its result, as recorded. It is never computed again in place.
 *
 * @param constants the SHA-256 of what the scores took from the rest of the gallery; kept for cases
 * @param synthetic whether a probe, a candidate or the model is made of invented people
 * @param notes what was known against the gallery's images that are listed; it names nobody
 * @param version the release of Tragus that searched
 */
public record CandidateList(
    long id,
    OffsetDateTime made,
    String examiner,
    @Nullable String caseId,
    List<SearchedProbe> probes,
    Method method,
    SearchedGallery gallery,
    Filter filter,
    List<Candidate> candidates,
    @Nullable String constants,
    boolean synthetic,
    List<String> notes,
    String version) {
  public CandidateList {
    notes = Objects.requireNonNullElse(notes, List.of());
  }

  /** Stands on every list and every page. */
  public static final String CAVEAT =
      "Investigative lead only. Not an identification and not grounds for arrest.";

  public Optional<Candidate> candidate(int person) {
    return candidates.stream().filter(candidate -> candidate.person() == person).findFirst();
  }

  /** This list with an erased person's traces taken out of it. */
  public CandidateList redacted(
      List<SearchedProbe> keptProbes,
      SearchedGallery keptGallery,
      Filter keptFilter,
      List<Candidate> keptCandidates) {
    return new CandidateList(
        id,
        made,
        examiner,
        caseId,
        keptProbes,
        method,
        keptGallery,
        keptFilter,
        keptCandidates,
        constants,
        synthetic,
        notes,
        version);
  }
}
