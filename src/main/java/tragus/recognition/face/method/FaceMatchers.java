package tragus.recognition.face.method;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.Spelled;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Sample;
import tragus.recognition.Matcher;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.direct.DirectMatcher;
import tragus.recognition.face.model.FaceModel;
import tragus.recognition.method.Matchers;
import tragus.recognition.method.ModelFiles;
import tragus.recognition.method.ModelShelf;
import tragus.recognition.method.ScoreBasis;
import tragus.recognition.method.Trainer;
import tragus.records.people.Model;
import tragus.records.searches.Method;

/** Chooses among P-RS, D-RS, their fusion and the untrained comparison. */
final class FaceMatchers implements Matchers {
  private static final String DIRECT = FaceMethod.DIRECT.spelling();

  /** Mean likeness of patches. docs/galleries.md says how often each side of it is wrong. */
  private static final double LEAST_LIKENESS = 0.68;

  @Override
  public List<String> names() {
    return Stream.of(FaceMethod.values()).map(FaceMethod::spelling).toList();
  }

  @Override
  public List<String> usable(@Nullable Model model) {
    return model == null
        ? List.of(DIRECT)
        : Stream.concat(model.methods().stream(), Stream.of(DIRECT)).toList();
  }

  @Override
  public Optional<Trainer<?>> trainer(Trainer.Request request) {
    return Optional.of(FaceTrainer.of(request));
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
    Optional<Model> model =
        choice.model() == null
            ? models.newest(choice.modality(), choice.preset())
            : Optional.of(models.named(choice.model()));
    if (DIRECT.equals(name) || (name == null && model.isEmpty())) {
      return new Method(choice.modality(), DIRECT, preset, null, null, false, version(preset));
    }
    String modality = choice.modality().spelling();
    return trained(
        choice,
        name,
        model.orElseThrow(
            () ->
                new Problem(
                    Problem.Code.NOT_FOUND,
                    "The method "
                        + name
                        + " needs a "
                        + modality
                        + " model"
                        + (choice.preset() == null ? "" : " of the preset " + preset.spelling())
                        + ", and there is none. Train one on "
                        + modality
                        + " and photo pairs, or use the method direct.")));
  }

  private static Method trained(Choice choice, @Nullable String name, Model model) {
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
    return of(model, name == null ? model.methods().getFirst() : name);
  }

  private static Method of(Model model, String name) {
    return new Method(
        model.probe(),
        name,
        model.preset(),
        model.sha256(),
        model.name(),
        false,
        version(model.preset()));
  }

  @Override
  public List<Method> usual(Preset preset, ModelShelf models) {
    return Stream.of(Modality.values())
        .flatMap(probe -> models.newest(probe, null).stream())
        .map(model -> of(model, model.methods().getFirst()))
        .toList();
  }

  @Override
  public int version(Method method) {
    return version(method.preset());
  }

  private static int version(Preset preset) {
    return switch (preset) {
      case PAPER -> 1;
      case TUNED -> 1;
    };
  }

  @Override
  public Matcher matcher(Method method, ModelFiles models) {
    return method.model() == null
        ? DirectMatcher.of(method.preset())
        : open(method.model(), models).matcher(Spelled.parse(FaceMethod.class, method.name()));
  }

  @Override
  public ScoreBasis basis(Method method) {
    if (method.model() == null) {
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
