package tragus.recognition.method;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.core.sample.Sample;
import tragus.recognition.Matcher;
import tragus.recognition.VersionedMatcher;
import tragus.records.people.Model;
import tragus.records.searches.Method;

/** A method's matchers: which there are, which is best, and what their scores mean. */
public interface Matchers {
  /**
   * What a user asked for. Where a part is null, the best one is chosen.
   *
   * @param images how many the gallery holds, of how many {@code people}
   */
  record Choice(
      Modality modality,
      @Nullable String name,
      @Nullable String model,
      @Nullable Preset preset,
      boolean anySide,
      int images,
      int people) {}

  /** Every matcher, as users spell them. */
  List<String> names();

  /** Those that can search with this model, or with none that was chosen. */
  List<String> usable(@Nullable Model model);

  /** Empty for a method that takes no trained models. */
  default Optional<Trainer<?>> trainer(Trainer.Request request, NetworkShelf networks) {
    return Optional.empty();
  }

  boolean takesModels();

  /** Whether the matcher of this name searches with a model. */
  default boolean usesModel(String name) {
    return false;
  }

  /** Whether a person has a left and a right one, which a search may mix. */
  boolean hasSides();

  Method choose(Choice choice, ModelShelf models);

  /** The best method for two samples with no gallery round them. */
  Method forPair(Modality probe, boolean otherSide, ModelShelf models);

  /**
   * The methods whose templates are worth making at enrolment, since searches use them by default.
   */
  List<Method> usual(Preset preset, ModelShelf models);

  /**
   * Today's version of the algorithm behind a method. Raise it whenever templates or scores would
   * change: templates are then made again, validations retire, and old lists are not replayed.
   */
  int version(Method method);

  /** Whether this release gives the scores that the method's version of the algorithm gave. */
  default boolean replays(Method method) {
    return version(method) == method.version();
  }

  /**
   * Why a search cannot be expected to find this probe's person, if there is a reason.
   *
   * @param name that of the matcher, or null for the best
   */
  default List<String> cautions(
      @Nullable String name, Preset preset, Sample probe, NetworkShelf networks) {
    return List.of();
  }

  /**
   * Why two files of one probe may not show the same person, if the method can tell. They are read
   * only if it can.
   */
  default Function<Supplier<Sample>, Optional<String>> mismatchWith(Supplier<Sample> first) {
    return _ -> Optional.empty();
  }

  Matcher matcher(Method method, ModelFiles models);

  default VersionedMatcher versioned(Method method, ModelFiles models) {
    return new VersionedMatcher(matcher(method, models), version(method));
  }

  ScoreBasis basis(Method method);

  /** The random subspaces of a model, each as cells of {@link Views#grid}. */
  List<int[]> bags(Model model, ModelFiles models);

  /** How many samples a thread should take at a time: about two seconds' work. */
  int batch();

  /** Whether templates are cheaper in batches, and no single sample can fail once it is located. */
  boolean makesTemplatesTogether();

  /** In how many parts a validation takes its people out of the gallery, with a fit for each. */
  int validationFolds();

  /** Whether two images that are filed under one subject could show one person. */
  boolean alike(Sample one, Sample other);
}
