package tragus.records.searches;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.records.people.Filter;

/**
 * A search and its result, as recorded. It is never computed again in place.
 *
 * @param constants the SHA-256 of what the scores took from the rest of the gallery; kept for cases
 * @param synthetic whether a probe, a candidate or the model is made of invented people
 * @param notes what was known against the gallery's images that are listed; it names nobody
 * @param version the release of Tragus that searched
 * @param oneToOne whether the examiner named the one candidate, so that nothing was searched or
 *     ranked
 * @param reference the file that stands in the candidate's place, if that is nobody in a gallery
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
    @JsonProperty("version") String version,
    @JsonProperty("one_to_one") boolean oneToOne,
    @JsonProperty("reference") @Nullable SearchedProbe reference) {
  public CandidateList {
    notes = Objects.requireNonNullElse(notes, List.of());
  }

  /** Stands on every list and every page. */
  public static final String CAVEAT =
      "Investigative lead only. Not an identification and not grounds for arrest.";

  public Optional<Candidate> candidate(int person) {
    return candidates.stream().filter(candidate -> candidate.person() == person).findFirst();
  }

  /** As in "search 12" or "comparison 13". They share one row of numbers. */
  public String title() {
    return (oneToOne ? "comparison " : "search ") + id;
  }

  /** The probes, and the file that they were compared with if there is one. */
  public List<SearchedProbe> files() {
    return Stream.concat(probes.stream(), Stream.ofNullable(reference)).toList();
  }

  /** The SHA-256 of each of its {@link #files}. */
  public List<String> hashes() {
    return files().stream().map(file -> file.original().sha256()).toList();
  }

  /** How the candidate's picture was prepared. An enrolled one never is. */
  public List<Step> referenceSteps() {
    return reference == null ? List.of() : reference.steps();
  }

  /** This list with an erased person's traces taken out of it. */
  public CandidateList redacted(
      List<SearchedProbe> keptFiles,
      SearchedGallery keptGallery,
      Filter keptFilter,
      List<Candidate> keptCandidates) {
    return new CandidateList(
        id,
        made,
        examiner,
        caseId,
        keptFiles.subList(0, probes.size()),
        method,
        keptGallery,
        keptFilter,
        keptCandidates,
        constants,
        synthetic,
        notes,
        version,
        oneToOne,
        reference == null ? null : keptFiles.getLast());
  }
}
