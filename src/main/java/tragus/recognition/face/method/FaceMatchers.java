package tragus.recognition.face.method;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.Spelled;
import tragus.core.sample.HeadPose;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Sample;
import tragus.recognition.Matcher;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.direct.DirectMatcher;
import tragus.recognition.face.model.FaceModel;
import tragus.recognition.face.network.FaceNetworks;
import tragus.recognition.face.render.ProbeRenderer;
import tragus.recognition.face.training.GallerySample;
import tragus.recognition.method.Matchers;
import tragus.recognition.method.ModelFiles;
import tragus.recognition.method.ModelShelf;
import tragus.recognition.method.NetworkShelf;
import tragus.recognition.method.Quality;
import tragus.recognition.method.ScoreBasis;
import tragus.recognition.method.Trainer;
import tragus.records.people.Model;
import tragus.records.searches.AddedNetwork;
import tragus.records.searches.Method;
import tragus.records.searches.NetworkRole;

/** Chooses among P-RS, D-RS, their fusion and the untrained comparison. */
final class FaceMatchers implements Matchers {
  private static final String DIRECT = FaceMethod.DIRECT.spelling();

  /** A model states its own format, so an older one scores as it always did. */
  private static final int TRAINED_VERSION = 1;

  private static final int DIRECT_VERSION = 2;

  /** Mean likeness of patches. docs/galleries.md says how often each side of it is wrong. */
  private static final double LEAST_LIKENESS = 0.68;

  /** Beyond this turn in degrees, features that are aligned by the eyes no longer correspond. */
  private static final double WIDEST_TURN = 22;

  /**
   * The same for an embedder, which copes with a three-quarter view but less well with a profile.
   */
  private static final double WIDEST_EMBEDDED_TURN = 55;

  @Override
  public List<String> names() {
    return Stream.of(FaceMethod.values()).map(FaceMethod::spelling).toList();
  }

  @Override
  public List<String> usable(@Nullable Model model) {
    return model == null
        ? List.of(FaceMethod.FUSED, FaceMethod.P_RS, FaceMethod.D_RS, FaceMethod.DIRECT).stream()
            .map(FaceMethod::spelling)
            .toList()
        : Stream.concat(model.methods().stream(), Stream.of(DIRECT)).toList();
  }

  @Override
  public Optional<Trainer<?>> trainer(Trainer.Request request, NetworkShelf networks) {
    return Optional.of(FaceTrainer.of(request, networks));
  }

  @Override
  public boolean usesModel(String name) {
    return !name.equals(DIRECT);
  }

  @Override
  public boolean takesModels() {
    return true;
  }

  @Override
  public boolean hasSides() {
    return false;
  }

  @Override
  public Method choose(Choice choice, ModelShelf models) {
    Preset preset = Objects.requireNonNullElse(choice.preset(), Preset.TUNED);
    String name =
        choice.name() == null ? null : Spelled.parse(FaceMethod.class, choice.name()).spelling();
    if (DIRECT.equals(name) && choice.model() != null) {
      throw new Problem(
          "The method direct uses no model. Leave the model out, or choose another method.");
    }
    Optional<Model> model = DIRECT.equals(name) ? Optional.empty() : model(choice, models);
    if (model.isPresent()) {
      requireSuits(choice, name, model.get());
      return trained(model.get(), name, models);
    }
    if (name == null || DIRECT.equals(name)) {
      return untrained(choice.modality(), preset, models);
    }
    String modality = choice.modality().spelling();
    throw new Problem(
        Problem.Code.NOT_FOUND,
        "The method %s needs a %s model%s, and there is none%s. Train one on %s and photo pairs, or use the method direct."
            .formatted(
                name,
                modality,
                choice.preset() == null ? "" : " of the preset " + preset.spelling(),
                preset == Preset.TUNED && ProbeRenderer.renders(choice.modality())
                    ? ": a gallery trains its own from "
                        + GallerySample.FEWEST_PEOPLE
                        + " people on"
                    : "",
                modality));
  }

  /**
   * A model of the paper's preset scales its scores by the others in the list, and a pair has none.
   */
  @Override
  public Method forPair(Modality probe, boolean otherSide, ModelShelf models) {
    return models
        .newest(probe, Preset.TUNED)
        .map(model -> trained(model, null, models))
        .orElseGet(() -> untrained(probe, Preset.TUNED, models));
  }

  /** Real pairs come first. Without them, a gallery that is large enough trains its own model. */
  private static Optional<Model> model(Choice choice, ModelShelf models) {
    if (choice.model() != null) {
      return Optional.of(models.named(choice.model()));
    }
    // It learns again when the gallery has doubled, until it has nearly as many as it can take.
    int fewest = Math.min(GallerySample.MOST_PEOPLE * 9 / 10, choice.people() / 2 + 1);
    return models
        .newest(choice.modality(), choice.preset())
        .or(
            () ->
                choice.preset() != Preset.PAPER
                        && FaceModel.learnsFromGallery(choice.modality(), choice.people())
                    ? models.selfTrained(choice.modality(), fewest)
                    : Optional.empty());
  }

  private static void requireSuits(Choice choice, @Nullable String name, Model model) {
    if (model.probe() != choice.modality()) {
      throw new Problem(
          "The model \"%s\" is for %s probes, not %s. Choose another model."
              .formatted(model.name(), model.probe().spelling(), choice.modality().spelling()));
    }
    if (choice.preset() != null && choice.preset() != model.preset()) {
      throw new Problem(
          "The model \"%s\" has the preset %s. Leave the preset out, or choose another model."
              .formatted(model.name(), model.preset().spelling()));
    }
    if (name != null && !model.methods().contains(name)) {
      throw new Problem(
          "The model \"%s\" was trained for %s, not %s. Choose one of those, or train another model."
              .formatted(model.name(), String.join(", ", model.methods()), name));
    }
  }

  private static Method trained(Model model, @Nullable String asked, ModelShelf models) {
    String name = asked == null ? model.methods().getFirst() : asked;
    boolean embeds =
        model.preset() == Preset.TUNED
            && name.equals(FaceMethod.FUSED.spelling())
            && !model.embedder();
    return new Method(
        model.probe(),
        name,
        model.preset(),
        model.sha256(),
        model.name(),
        false,
        TRAINED_VERSION,
        networks(models, embeds),
        model.selfTrained());
  }

  private static Method untrained(Modality probe, Preset preset, ModelShelf models) {
    return new Method(
        probe,
        DIRECT,
        preset,
        null,
        null,
        false,
        DIRECT_VERSION,
        networks(models, preset == Preset.TUNED),
        false);
  }

  /** The detector serves every method, since it locates the probe. */
  private static List<AddedNetwork> networks(ModelShelf models, boolean embeds) {
    return models.networks().stream()
        .filter(network -> embeds || network.role() == NetworkRole.DETECTOR)
        .toList();
  }

  @Override
  public List<Method> usual(Preset preset, ModelShelf models) {
    return Stream.of(Modality.values())
        .flatMap(
            probe -> models.newest(probe, null).or(() -> models.selfTrained(probe, 0)).stream())
        .map(model -> trained(model, null, models))
        .toList();
  }

  @Override
  public int version(Method method) {
    return method.model() == null ? DIRECT_VERSION : TRAINED_VERSION;
  }

  /** What changed in the direct method lies in the constants, which each list brings along. */
  @Override
  public boolean replays(Method method) {
    return method.version() <= version(method);
  }

  @Override
  public List<String> cautions(
      @Nullable String name, Preset preset, Sample probe, NetworkShelf networks) {
    HeadPose pose =
        FaceNetworks.detectorOf(networks.networks(), networks).pose((Sample.Face) probe);
    boolean added = networks.networks().size() == NetworkRole.values().length;
    boolean both =
        added
            && preset == Preset.TUNED
            && (name == null || name.equals(DIRECT) || name.equals(FaceMethod.FUSED.spelling()));
    if (pose.turn() <= (both ? WIDEST_EMBEDDED_TURN : WIDEST_TURN)) {
      return List.of();
    }
    return List.of(
        Quality.TURNED
            + " (about "
            + pose.inWords()
            + "). "
            + (both
                ? "Even with networks, the right person often comes far down the list for a profile."
                : "This method needs a frontal face, so the right person may well be missing, and that clears nobody. The tuned fused method copes better"
                    + (added ? "." : " once a detector and an embedder are added.")));
  }

  @Override
  public Matcher matcher(Method method, ModelFiles models) {
    FaceNetworks networks = FaceNetworks.of(method.networks(), models);
    return method.model() == null
        ? FaceModel.untrained(method.preset(), networks)
        : open(method.model(), models)
            .matcher(Spelled.parse(FaceMethod.class, method.name()), networks);
  }

  @Override
  public ScoreBasis basis(Method method) {
    if (method.model() == null
        || method.networks().stream().anyMatch(network -> network.role() == NetworkRole.EMBEDDER)) {
      return ScoreBasis.GALLERY;
    }
    return method.preset() == Preset.PAPER ? ScoreBasis.COMPARED : ScoreBasis.PAIR;
  }

  @Override
  public List<int[]> bags(Model model, ModelFiles models) {
    return open(model.sha256(), models).bags();
  }

  private static FaceModel open(String sha256, ModelFiles models) {
    return models.open(sha256, FaceModel.class, FaceModel::of);
  }

  @Override
  public int batch() {
    return 128;
  }

  @Override
  public boolean makesTemplatesTogether() {
    return true;
  }

  /**
   * Each absent person is one chance of an alert less, so few leave at once where a fit is cheap.
   */
  @Override
  public int validationFolds() {
    return 100;
  }

  @Override
  public boolean alike(Sample one, Sample other) {
    float[] patches = DirectMatcher.of(Preset.TUNED).agreement(one, other).similarity();
    return IntStream.range(0, patches.length)
            .mapToDouble(i -> patches[i])
            .filter(Double::isFinite)
            .average()
            .orElse(0)
        >= LEAST_LIKENESS;
  }
}
