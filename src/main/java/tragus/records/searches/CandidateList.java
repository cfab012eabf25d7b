package tragus.records.searches;

import com.fasterxml.jackson.annotation.JsonProperty;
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
    @JsonProperty("id") long id,
    @JsonProperty("made") OffsetDateTime made,
    @JsonProperty("examiner") String examiner,
    @JsonProperty("case_id") @Nullable String caseId,
    @JsonProperty("probes") List<SearchedProbe> probes,
    @JsonProperty("method") Method method,
    @JsonProperty("gallery") SearchedGallery gallery,
    @JsonProperty("filter") Filter filter,
    @JsonProperty("candidates") List<Candidate> candidates,
    @JsonProperty("constants") @Nullable String constants,
    @JsonProperty("synthetic") boolean synthetic,
    @JsonProperty("notes") List<String> notes,
    @JsonProperty("version") String version) {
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
