package tragus.records.searches;

import org.jspecify.annotations.Nullable;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;

/**
 * All that decides how a search scores.
 *
 * @param name the method as users spell it
 * @param model the face model's SHA-256, if the method has one
 * @param anySide whether a left ear was compared with right ones too
 */
public record Method(
    Modality modality,
    String name,
    Preset preset,
    @Nullable String model,
    @Nullable String modelName,
    boolean anySide) {
  public String description() {
    return name
        + ", preset "
        + preset.spelling()
        + (modelName == null ? "" : ", model " + modelName)
        + (anySide ? ", either ear" : "");
  }
}
