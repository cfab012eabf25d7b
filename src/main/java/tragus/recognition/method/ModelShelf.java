package tragus.recognition.method;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.records.people.Model;

/** The trained models that a search may choose from. */
public interface ModelShelf {
  /** By its name or its hash; a {@link Problem} if there is none. */
  Model named(String name);

  /** The default for a kind of probe: the newest, of this preset if one is asked for. */
  Optional<Model> newest(Modality probe, @Nullable Preset preset);
}
