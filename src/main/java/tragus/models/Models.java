package tragus.models;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.recognition.Matcher;
import tragus.recognition.face.model.FaceModel;
import tragus.records.people.Model;
import tragus.records.people.TrainingSet;
import tragus.records.searches.Method;
import tragus.service.Inspection;
import tragus.service.Methods;
import tragus.store.files.ArchiveFile;
import tragus.store.workspace.Workspace;

/** The trained face models of a workspace. */
public final class Models {
  private static final int KEPT_IN_MEMORY = 4;
  private static final int SHORTEST_HASH = 8;

  private final Workspace workspace;
  private final SequencedMap<String, FaceModel> loaded = new LinkedHashMap<>();

  public Models(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Newest first. */
  public List<Model> all() {
    return workspace.models().all().reversed();
  }

  /** The model with this name, or whose SHA-256 begins with these eight or more digits. */
  public Model named(String name) {
    String plain = Names.plain(name);
    List<Model> found =
        all().stream()
            .filter(
                model ->
                    model.name().equals(plain)
                        || (plain.length() >= SHORTEST_HASH && model.sha256().startsWith(plain)))
            .toList();
    if (found.isEmpty()) {
      throw new Problem("There is no model named \"" + name + "\".")
          .orInACommand("\"tragus list models\" shows those there are.");
    }
    if (found.stream().map(Model::sha256).distinct().count() > 1) {
      throw new Problem(
          "Several models are named \""
              + name
              + "\". Name one by the start of its hash: "
              + found.stream()
                  .map(
                      model ->
                          model.sha256().substring(0, SHORTEST_HASH)
                              + " (made "
                              + model.made()
                              + ")")
                  .collect(Collectors.joining(", "))
              + ".");
    }
    return found.getFirst();
  }

  /** The default for a kind of probe: the newest, of this preset if one is asked for. */
  public Optional<Model> newest(Modality probe, @Nullable Preset preset) {
    return all().stream()
        .filter(model -> model.probe() == probe && (preset == null || model.preset() == preset))
        .findFirst();
  }

  /**
   * Whether it holds the face of someone who has since been erased, and should be trained again.
   */
  public boolean holdsErased(Model model) {
    return workspace.erasures().all().stream()
        .flatMap(receipt -> receipt.models().stream())
        .anyMatch(held -> held.sha256().equals(model.sha256()));
  }

  public TrainingSet trainingSet(Model model) {
    return workspace.trainingSets().all().stream()
        .filter(set -> set.model().equals(model.sha256()))
        .findFirst()
        .orElseThrow();
  }

  /** The patches of each bag, as cells of {@link Inspection#grid}. */
  public List<int[]> bags(Model model) {
    return load(model.sha256()).bags();
  }

  public Matcher matcher(Method method) {
    return Methods.matcher(method, this::load);
  }

  private synchronized FaceModel load(String sha256) {
    FaceModel model = loaded.get(sha256);
    if (model == null) {
      model = FaceModel.of(ArchiveFile.read(workspace.modelFiles().checked(sha256)));
    }
    loaded.putLast(sha256, model);
    if (loaded.size() > KEPT_IN_MEMORY) {
      loaded.pollFirstEntry();
    }
    return model;
  }
}
