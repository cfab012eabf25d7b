package tragus.models;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tragus.core.Names;
import tragus.core.Problem;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.recognition.Archive;
import tragus.recognition.Matcher;
import tragus.recognition.VersionedMatcher;
import tragus.recognition.installed.Methods;
import tragus.recognition.method.ModelFiles;
import tragus.recognition.method.ModelShelf;
import tragus.recognition.method.NetworkShelf;
import tragus.records.people.Model;
import tragus.records.people.RetiredModel;
import tragus.records.people.TrainingSet;
import tragus.records.searches.AddedNetwork;
import tragus.records.searches.Method;
import tragus.store.files.ArchiveFile;
import tragus.store.workspace.Workspace;

/** The trained face models and the networks of a workspace. */
public final class Models implements ModelShelf, ModelFiles, NetworkShelf {
  private static final int KEPT_IN_MEMORY = 6;
  private static final int SHORTEST_HASH = 8;

  private final Workspace workspace;
  private final SequencedMap<String, Object> loaded = new LinkedHashMap<>();

  public Models(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Those in use, newest first. */
  public List<Model> all() {
    Set<String> retired =
        workspace.retiredModels().all().stream()
            .map(RetiredModel::model)
            .collect(Collectors.toSet());
    return workspace.models().all().reversed().stream()
        .filter(model -> !retired.contains(model.sha256()))
        .toList();
  }

  @Override
  public List<AddedNetwork> networks() {
    return workspace.networks().newest(1).stream()
        .flatMap(choice -> choice.networks().stream())
        .toList();
  }

  /** The model with this name, or whose SHA-256 begins with these eight or more digits. */
  @Override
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
      throw new Problem(Problem.Code.NOT_FOUND, "There is no model named \"" + name + "\".")
          .orInACommand("\"tragus list models\" shows those there are.");
    }
    if (found.stream().map(Model::sha256).distinct().count() > 1) {
      throw new Problem(
          Problem.Code.AMBIGUOUS,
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

  @Override
  public Optional<Model> newest(Modality probe, @Nullable Preset preset) {
    return all().stream()
        .filter(
            model ->
                model.probe() == probe
                    && !model.selfTrained()
                    && (preset == null || model.preset() == preset))
        .findFirst();
  }

  /** The model that a record names, though it may have been retired since. */
  public Model withHash(String sha256) {
    return workspace.models().all().stream()
        .filter(model -> model.sha256().equals(sha256))
        .findFirst()
        .orElseThrow();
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

  /** The patches of each bag, as cells of the method's grid. */
  public List<int[]> bags(Model model) {
    return Methods.matchers(model.probe()).bags(model, this);
  }

  public VersionedMatcher matcher(Method method) {
    return Methods.matchers(method.modality()).versioned(method, this);
  }

  /** The method's matcher, or an untrained one if an erasure has since deleted its model. */
  public Matcher forShowing(Method method) {
    boolean gone =
        method.model() != null
            && method.selfTrained()
            && !workspace.modelFiles().has(method.model());
    return matcher(
            gone
                ? new Method(
                    method.modality(),
                    method.name(),
                    method.preset(),
                    null,
                    null,
                    method.anySide(),
                    method.version())
                : method)
        .matcher();
  }

  @Override
  public <M> M open(String sha256, Class<M> type, Function<Archive, M> read) {
    return kept(
        sha256, type, () -> read.apply(ArchiveFile.read(workspace.modelFiles().checked(sha256))));
  }

  @Override
  public <N> N open(AddedNetwork network, Class<N> type, Function<byte[], N> read) {
    return kept(
        network.sha256() + network.settings(),
        type,
        () -> read.apply(workspace.modelFiles().bytes(network.sha256())));
  }

  private synchronized <T> T kept(String key, Class<T> type, Supplier<T> load) {
    Object one = loaded.get(key);
    if (one == null) {
      one = load.get();
    }
    loaded.putLast(key, one);
    if (loaded.size() > KEPT_IN_MEMORY) {
      loaded.pollFirstEntry();
    }
    return type.cast(one);
  }
}
