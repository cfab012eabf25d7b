package tragus.records.people;

import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;
import tragus.core.sample.ScanHints;
import tragus.records.searches.Candidate;

/**
 * A stored file and how it is read as a sample.
 *
 * @param doubtful whether its landmarks were located with doubt and nobody has placed them since
 * @param synthetic whether it shows an invented person
 */
public record Original(
    String sha256,
    String fileName,
    Modality modality,
    Landmarks landmarks,
    ScanHints hints,
    boolean doubtful,
    boolean synthetic) {
  public Original placedAt(Landmarks placed) {
    return new Original(sha256, fileName, modality, placed, hints, false, synthetic);
  }

  public Original named(String other) {
    return new Original(sha256, other, modality, landmarks, hints, doubtful, synthetic);
  }

  /** What stays of a probe that showed an erased person. */
  public Original afterErasure() {
    return new Original("", Candidate.ERASED, modality, landmarks, hints, false, synthetic);
  }

  public boolean erased() {
    return sha256.isEmpty();
  }
}
