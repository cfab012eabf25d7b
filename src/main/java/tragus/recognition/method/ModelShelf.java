package tragus.recognition.method;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.records.people.Model;
import tragus.records.searches.AddedNetwork;

/** The trained models and networks that a search may choose from. */
public interface ModelShelf {
  /** By its name or its hash; a {@link Problem} if there is none. */
  Model named(String name);

  /**
   * The default for a kind of probe: the newest with real pairs, of this preset if one is asked
   * for.
   */
  Optional<Model> newest(Modality probe, @Nullable Preset preset);

  /**
   * The model that the gallery at hand trained for itself, from at least so many people. For a
   * search it is trained now if there is none.
   */
  default Optional<Model> selfTrained(Modality probe, int fewestPeople) {
    return Optional.empty();
  }

  List<AddedNetwork> networks();
}
