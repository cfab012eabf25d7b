package tragus.records.people;

import com.fasterxml.jackson.annotation.JsonProperty;
import tragus.core.sample.FileHints;
import tragus.core.sample.Landmarks;
import tragus.core.sample.Modality;

/**
 * A stored file and how it is read as a sample.
 *
 * @param doubtful whether its landmarks were located with doubt and nobody has placed them since
 * @param synthetic whether it shows an invented person
 */
public record Original(
    @JsonProperty("sha256") String sha256,
    @JsonProperty("file_name") String fileName,
    @JsonProperty("modality") Modality modality,
    @JsonProperty("landmarks") Landmarks landmarks,
    @JsonProperty("hints") FileHints hints,
    @JsonProperty("doubtful") boolean doubtful,
    @JsonProperty("synthetic") boolean synthetic) {
  /** What stands for the name of a file, or of a person, that has been erased. */
  public static final String ERASED = "(erased)";

  public Original placedAt(Landmarks placed) {
    return new Original(sha256, fileName, modality, placed, hints, false, synthetic);
  }

  public Original named(String other) {
    return new Original(sha256, other, modality, landmarks, hints, doubtful, synthetic);
  }

  /** What stays of a probe that showed an erased person. */
  public Original afterErasure() {
    return new Original("", ERASED, modality, landmarks, hints, false, synthetic);
  }

  public boolean erased() {
    return sha256.isEmpty();
  }

  /**
   * Whether this is a new reading of the same thing. The two ears of a whole head are two things.
   */
  public boolean replaces(Original earlier) {
    return sha256.equals(earlier.sha256) && !hints.showsOtherEarThan(earlier.hints);
  }
}
