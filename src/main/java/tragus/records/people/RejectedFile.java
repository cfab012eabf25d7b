package tragus.records.people;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.file.Path;
import java.util.Map;
import tragus.core.sample.FileHints;
import tragus.core.sample.Modality;
import tragus.core.sample.Source;

/**
 * A file that an enrolment left out, and that could be enrolled once a person has placed its
 * landmarks. The file itself stays where it was.
 */
public record RejectedFile(
    @JsonProperty("gallery") String gallery,
    @JsonProperty("subject") String subject,
    @JsonProperty("path") String path,
    @JsonProperty("modality") Modality modality,
    @JsonProperty("hints") FileHints hints,
    @JsonProperty("fields") Map<String, String> fields,
    @JsonProperty("reason") String reason) {
  public Source source() {
    return new Source(Path.of(path), modality, null, hints);
  }
}
