package tragus.records.searches;

import com.fasterxml.jackson.annotation.JsonProperty;

/**
 * A neural network that the lab added.
 *
 * @param sha256 of its ONNX file
 * @param settings the text of its JSON file, which says how it wants its input
 * @param known whether it is one of the public ones that Tragus knows, which anyone may pass on
 */
public record AddedNetwork(
    @JsonProperty("name") String name,
    @JsonProperty("role") NetworkRole role,
    @JsonProperty("sha256") String sha256,
    @JsonProperty("settings") String settings,
    @JsonProperty("known") boolean known) {
  public String description() {
    return role.spelling() + " " + name + ", SHA-256 " + sha256;
  }

  /** Whether both do the same, whatever they are called. */
  public boolean isSameAs(AddedNetwork other) {
    return sha256.equals(other.sha256) && settings.equals(other.settings);
  }
}
