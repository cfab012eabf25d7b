package tragus.records.searches;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;

/**
 * All that decides how a search scores.
 *
 * @param name the method as users spell it
 * @param model the face model's SHA-256, if the method has one
 * @param anySide whether a left ear was compared with right ones too
 * @param version the algorithm's, which rises whenever its templates or scores would change
 */
public record Method(
    @JsonProperty("modality") Modality modality,
    @JsonProperty("name") String name,
    @JsonProperty("preset") Preset preset,
    @JsonProperty("model") @Nullable String model,
    @JsonProperty("model_name") @Nullable String modelName,
    @JsonProperty("any_side") boolean anySide,
    @JsonProperty("version") int version) {
  public Method {
    version = Math.max(1, version); // Records of the first version do not state it.
  }

  /** Whether all else is the same, whatever the versions. */
  public boolean isAVersionOf(Method other) {
    return modality == other.modality
        && name.equals(other.name)
        && preset == other.preset
        && anySide == other.anySide
        && Objects.equals(model, other.model);
  }

  public String description() {
    return name
        + ", preset "
        + preset.spelling()
        + (modelName == null ? "" : ", model " + modelName)
        + (anySide ? ", either ear" : "")
        + ", algorithm version "
        + version;
  }
}
