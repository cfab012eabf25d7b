package tragus.records.searches;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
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
 * @param networks those that located the probe or had a part in the scores
 * @param selfTrained whether the model learned from the gallery alone, with no real pairs
 */
public record Method(
    @JsonProperty("modality") Modality modality,
    @JsonProperty("name") String name,
    @JsonProperty("preset") Preset preset,
    @JsonProperty("model") @Nullable String model,
    @JsonProperty("model_name") @Nullable String modelName,
    @JsonProperty("any_side") boolean anySide,
    @JsonProperty("version") int version,
    @JsonProperty("networks") List<AddedNetwork> networks,
    @JsonProperty("self_trained") boolean selfTrained) {
  public Method(
      Modality modality,
      String name,
      Preset preset,
      @Nullable String model,
      @Nullable String modelName,
      boolean anySide,
      int version) {
    this(modality, name, preset, model, modelName, anySide, version, List.of(), false);
  }

  public Method {
    version = Math.max(1, version); // Records of the first version do not state it.
    networks = Objects.requireNonNullElse(networks, List.of());
  }

  /** Whether all else is the same, whatever the versions. */
  public boolean isAVersionOf(Method other) {
    return modality == other.modality
        && name.equals(other.name)
        && preset == other.preset
        && anySide == other.anySide
        && Objects.equals(model, other.model)
        && networks.size() == other.networks.size()
        && networks.stream().allMatch(ours -> other.networks.stream().anyMatch(ours::isSameAs));
  }

  public String description() {
    return name
        + ", preset "
        + preset.spelling()
        + (modelName == null ? "" : ", model " + modelName)
        + networks.stream()
            .map(network -> ", " + network.role().spelling() + " " + network.name())
            .collect(Collectors.joining())
        + (anySide ? ", either ear" : "")
        + ", algorithm version "
        + version;
  }
}
