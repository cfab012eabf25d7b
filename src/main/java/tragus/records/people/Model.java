package tragus.records.people;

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
    String sha256,
    String name,
    Modality probe,
    Preset preset,
    List<String> methods,
    int subjects,
    boolean embedder,
    boolean synthetic,
    OffsetDateTime made) {}
