package tragus.service;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.cli.evaluate.EarOptions;
import tragus.core.Problem;
import tragus.core.Spelled;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.models.Models;
import tragus.recognition.Matcher;
import tragus.recognition.ear.EarMatchers;
import tragus.recognition.ear.EarSettings;
import tragus.recognition.ear.classify.EarMethod;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.direct.DirectMatcher;
import tragus.recognition.face.model.FaceModel;
import tragus.recognition.method.ScoreBasis;
import tragus.records.people.Model;
import tragus.records.searches.Method;
import tragus.search.SearchRequest;

/** Which method answers a request, and the matcher behind it. */
public final class Methods {
  private static final String DIRECT = FaceMethod.DIRECT.spelling();

  private Methods() {}

  /** Every method for this kind of probe, as users spell them. */
  public static List<String> names(Modality modality) {
    return Arrays.<Spelled>stream(modality.isFace() ? FaceMethod.values() : EarMethod.values())
        .map(Spelled::spelling)
        .toList();
  }

  /** Those that can search with this model, or with none. */
  public static List<String> usable(Modality modality, @Nullable Model model) {
    if (!modality.isFace()) {
      return names(modality);
    }
    return model == null
        ? List.of(DIRECT)
        : Stream.concat(model.methods().stream(), Stream.of(DIRECT)).toList();
  }

  /** What was asked for, and the best choice where nothing was. */
  public static Method chosen(SearchRequest request, Models models, int images, int people) {
    Preset preset = Objects.requireNonNullElse(request.preset(), Preset.TUNED);
    String asked = request.method();
    if (!request.modality().isFace()) {
      if (request.model() != null) {
        throw new Problem(
            "Ears need no model: what they learn, they learn from the gallery. Leave the model out.");
      }
      EarMethod method =
          asked == null
              ? EarMatchers.best(preset, images, people)
              : Spelled.parse(EarMethod.class, asked);
      return new Method(Modality.EAR, method.spelling(), preset, null, null, request.anySide());
    }
    String name = asked == null ? null : Spelled.parse(FaceMethod.class, asked).spelling();
    if (DIRECT.equals(name) && request.model() != null) {
      throw new Problem(
          "The method direct uses no model. Leave the model out, or choose another method.");
    }
    Optional<Model> model =
        request.model() == null
            ? models.newest(request.modality(), request.preset())
            : Optional.of(models.named(request.model()));
    if (DIRECT.equals(name) || (name == null && model.isEmpty())) {
      return new Method(request.modality(), DIRECT, preset, null, null, false);
    }
    String modality = request.modality().spelling();
    return trained(
        request,
        name,
        model.orElseThrow(
            () ->
                new Problem(
                    "The method "
                        + name
                        + " needs a "
                        + modality
                        + " model"
                        + (request.preset() == null ? "" : " of the preset " + preset.spelling())
                        + ", and there is none. Train one on "
                        + modality
                        + " and photo pairs, or use the method direct.")));
  }

  private static Method trained(SearchRequest request, @Nullable String name, Model model) {
    if (model.probe() != request.modality()) {
      throw new Problem(
          "The model \""
              + model.name()
              + "\" is for "
              + model.probe().spelling()
              + " probes, not "
              + request.modality().spelling()
              + ". Choose another model.");
    }
    if (request.preset() != null && request.preset() != model.preset()) {
      throw new Problem(
          "The model \""
              + model.name()
              + "\" has the preset "
              + model.preset().spelling()
              + ". Leave the preset out, or choose another model.");
    }
    if (name != null && !model.methods().contains(name)) {
      throw new Problem(
          "The model \""
              + model.name()
              + "\" was trained for "
              + String.join(", ", model.methods())
              + ", not "
              + name
              + ". Choose one of those, or train another model.");
    }
    return of(model, name == null ? model.methods().getFirst() : name);
  }

  public static ScoreBasis basis(Method method) {
    if (!method.modality().isFace()) {
      return Spelled.parse(EarMethod.class, method.name()).alignsSurfaces()
          ? ScoreBasis.PAIR
          : ScoreBasis.GALLERY;
    }
    if (method.model() == null) {
      return ScoreBasis.GALLERY;
    }
    return method.preset() == Preset.PAPER ? ScoreBasis.COMPARED : ScoreBasis.PAIR;
  }

  public static Method of(Model model, String name) {
    return new Method(model.probe(), name, model.preset(), model.sha256(), model.name(), false);
  }

  /** The matcher of a method, given a way to find a face model by its SHA-256. */
  public static Matcher matcher(Method method, Function<String, FaceModel> models) {
    if (!method.modality().isFace()) {
      var options = EarSettings.of(method.preset(), Spelled.parse(EarMethod.class, method.name()));
      return EarMatchers.of(method.anySide() ? options.withBothSides() : options);
    }
    return method.model() == null
        ? DirectMatcher.of(method.preset())
        : models.apply(method.model()).matcher(Spelled.parse(FaceMethod.class, method.name()));
  }
}
