package tragus.search;

import org.jspecify.annotations.Nullable;
import tragus.records.cases.Exhibit;
import tragus.records.searches.Suitability;

/** What a search needs of the casework above it, so that no probe gets round a case's rules. */
public interface CaseIntake {
  /** A probe as an exhibit of its case, with the assessment that then stood. */
  record Received(Exhibit exhibit, Suitability suitability) {}

  /** Refuses a probe that may not be searched, in this case or outside any. */
  void requireSearchable(@Nullable String caseId, Probe probe, String sha256);

  /** The exhibit that the probe is, received now if the case does not have it yet. */
  Received receive(String caseId, Probe probe, String sha256);
}
