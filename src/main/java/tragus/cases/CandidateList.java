package tragus.cases;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A search and its result, as recorded. It is never computed again in place.
 *
 * @param constants the SHA-256 of what the scores took from the rest of the gallery; kept for cases
 * @param synthetic whether a probe, a candidate or the model is made of invented people
 * @param version the release of Tragus that searched
 */
public record CandidateList(
    long id,
    OffsetDateTime made,
    String examiner,
    @Nullable String caseId,
    List<SearchedProbe> probes,
    Method method,
    Searched gallery,
    Filter filter,
    List<Candidate> candidates,
    @Nullable String constants,
    boolean synthetic,
    String version) {

  /** Stands on every list and every page. */
  public static final String CAVEAT =
      "Investigative lead only. Not an identification and not grounds for arrest.";

  public Optional<Candidate> candidate(int person) {
    return candidates.stream().filter(candidate -> candidate.person() == person).findFirst();
  }

  /** This list with an erased person's traces taken out of its probes and candidates. */
  public CandidateList redacted(List<SearchedProbe> keptProbes, List<Candidate> keptCandidates) {
    return new CandidateList(
        id,
        made,
        examiner,
        caseId,
        keptProbes,
        method,
        gallery,
        filter,
        keptCandidates,
        constants,
        synthetic,
        version);
  }
}
