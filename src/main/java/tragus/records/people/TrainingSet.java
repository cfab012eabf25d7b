package tragus.records.people;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Objects;

/**
 * Whom a model learned from, so that validation can refuse them and erasure can find them.
 *
 * @param model the model's SHA-256
 * @param images the SHA-256 of each file
 * @param enrolled the numbers of the gallery's images, which say nothing once those are erased
 */
public record TrainingSet(
    @JsonProperty("model") String model,
    @JsonProperty("subjects") List<String> subjects,
    @JsonProperty("images") List<String> images,
    @JsonProperty("enrolled") List<Long> enrolled) {
  public TrainingSet {
    enrolled = Objects.requireNonNullElse(enrolled, List.of());
  }
}
