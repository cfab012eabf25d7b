package tragus.records.people;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.OffsetDateTime;
import java.util.List;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;

/**
 * A trained face model.
 *
 * @param sha256 of its file, and its identity
 * @param methods those it can search with, the best first
 * @param subjects how many people's pairs it learned from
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
    @JsonProperty("made") OffsetDateTime made) {}
