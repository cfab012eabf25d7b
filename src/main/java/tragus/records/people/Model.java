package tragus.records.people;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;

/**
 * A trained face model.
 *
 * @param sha256 of its file, and its identity
 * @param methods those it can search with, the best first
 * @param subjects how many people's pairs it learned from
 * @param gallery whose photos it also learned from, or learned from alone if it had no pairs
 */
public record Model(
    @JsonProperty("sha256") String sha256,
    @JsonProperty("name") String name,
    @JsonProperty("probe") Modality probe,
    @JsonProperty("preset") Preset preset,
    @JsonProperty("methods") List<String> methods,
    @JsonProperty("subjects") int subjects,
    @JsonProperty("embedder") boolean embedder,
    @JsonProperty("synthetic") boolean synthetic,
    @JsonProperty("made") OffsetDateTime made,
    @JsonProperty("gallery") @Nullable FromGallery gallery) {
  /**
   * The enrolled photos that a model learned from, one of each person.
   *
   * @param templates how the names of the model's template files begin
   */
  public record FromGallery(
      @JsonProperty("id") long id,
      @JsonProperty("name") String name,
      @JsonProperty("people") int people,
      @JsonProperty("templates") String templates) {}

  /** Whether it learned from a gallery alone. It then serves no other. */
  public boolean selfTrained() {
    return gallery != null && subjects == 0;
  }

  /** What it learned from, as the end of a sentence. */
  public String learnedFrom() {
    String pairs = "the pairs of " + subjects + " people";
    if (gallery == null) {
      return pairs;
    }
    return (subjects == 0 ? "" : pairs + " and ")
        + gallery.people
        + " photos of the gallery "
        + gallery.name;
  }
}
