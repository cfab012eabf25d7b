package tragus.recognition.ear.method;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.Spelled;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Sample;
import tragus.recognition.Matcher;
import tragus.recognition.ear.EarMatchers;
import tragus.recognition.ear.EarSettings;
import tragus.recognition.ear.EarViews;
import tragus.recognition.ear.classify.EarMethod;
import tragus.recognition.method.Matchers;
import tragus.recognition.method.ModelFiles;
import tragus.recognition.method.ModelShelf;
import tragus.recognition.method.ScoreBasis;
import tragus.records.people.Model;
import tragus.records.searches.Method;

/** Chooses among LC-KSVD, the other classifiers and surface alignment. */
final class EarMatcherChoice implements Matchers {
  /** docs/galleries.md says how often each side of it is wrong. */
  private static final double WIDEST_GAP_MM = 0.6;

  @Override
  public List<String> names() {
    return Stream.of(EarMethod.values()).map(EarMethod::spelling).toList();
  }

  @Override
  public List<String> usable(@Nullable Model model) {
    return names();
  }

  @Override
  public boolean takesModels() {
    return false;
  }

  @Override
  public boolean hasSides() {
    return true;
  }

  @Override
  public Method choose(Choice choice, ModelShelf models) {
    if (choice.model() != null) {
      throw new Problem(
          "Ears need no model: what they learn, they learn from the gallery. Leave the model out.");
    }
    Preset preset = Objects.requireNonNullElse(choice.preset(), Preset.TUNED);
    EarMethod method =
        choice.name() == null
            ? EarMatchers.best(preset, choice.images(), choice.people())
            : Spelled.parse(EarMethod.class, choice.name());
    return new Method(
        Modality.EAR, method.spelling(), preset, null, null, choice.anySide(), version(preset));
  }

  @Override
  public Method forPair(Modality probe, boolean otherSide, ModelShelf models) {
    return choose(new Choice(probe, EarMethod.ICP.spelling(), null, null, otherSide, 1, 1), models);
  }

  @Override
  public List<Method> usual(Preset preset, ModelShelf models) {
    return List.of(choose(new Choice(Modality.EAR, null, null, preset, false, 1, 1), models));
  }

  @Override
  public int version(Method method) {
    return version(method.preset());
  }

  private static int version(Preset preset) {
    return switch (preset) {
      case PAPER -> 1;
      case TUNED -> 2;
    };
  }

  @Override
  public boolean replays(Method method) {
    return method.version() <= version(method);
  }

  /**
   * Each person gets their best score over the scans, so a stray scan puts its own person on top.
   */
  @Override
  public Function<Supplier<Sample>, Optional<String>> mismatchWith(Supplier<Sample> first) {
    Sample one = first.get();
    return other -> mismatch(one, other.get());
  }

  private Optional<String> mismatch(Sample one, Sample another) {
    if (one.landmarks().side() != another.landmarks().side()) {
      return Optional.of(
          "It is of the other side than the probe's first scan, so the two were not checked against each other. Check that both are one person's.");
    }
    return alike(one, another)
        ? Optional.empty()
        : Optional.of("It does not fit the probe's first scan. Check that both are of one ear.");
  }

  @Override
  public Matcher matcher(Method method, ModelFiles models) {
    var today = EarSettings.of(method.preset(), Spelled.parse(EarMethod.class, method.name()));
    var settings = method.version() < version(method) ? today.asReleased() : today;
    return EarMatchers.of(method.anySide() ? settings.withBothSides() : settings);
  }

  @Override
  public ScoreBasis basis(Method method) {
    return Spelled.parse(EarMethod.class, method.name()).alignsSurfaces()
        ? ScoreBasis.PAIR
        : ScoreBasis.GALLERY;
  }

  @Override
  public List<int[]> bags(Model model, ModelFiles models) {
    return List.of();
  }

  @Override
  public int batch() {
    return 8;
  }

  @Override
  public boolean makesTemplatesTogether() {
    return false;
  }

  @Override
  public int validationFolds() {
    return 10;
  }

  @Override
  public boolean alike(Sample one, Sample other) {
    return EarViews.distance((Sample.Ear) one, (Sample.Ear) other).millimetres() <= WIDEST_GAP_MM;
  }
}
