package tragus.evaluation.experiments;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Random;
import java.util.SequencedMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Spelled;
import tragus.core.sample.Modality;
import tragus.core.sample.Preset;
import tragus.evaluation.metrics.Evaluation;
import tragus.evaluation.metrics.ResultTable;
import tragus.evaluation.metrics.Run;
import tragus.evaluation.metrics.ScoreTable;
import tragus.evaluation.metrics.Unit;
import tragus.io.manifest.ListingOptions;
import tragus.recognition.Matcher;
import tragus.recognition.face.FaceMatcher;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.Recipe;
import tragus.recognition.face.direct.DirectMatcher;
import tragus.recognition.face.embedding.Embedder;
import tragus.recognition.face.model.FaceModel;

/** Trains on two thirds of the subjects and searches for the rest, over several random splits. */
public final class FaceExperiment {
  private FaceExperiment() {}

  /**
   * What to measure.
   *
   * @param method as users spell it, or null for the best
   * @param locateEyes whether to ignore the eyes that the manifests give
   * @param unenrolledShare the share of the test subjects that stay out of the gallery
   */
  public record Request(
      Path manifest,
      @Nullable Path distractors,
      ListingOptions listing,
      Modality probe,
      Preset preset,
      @Nullable String method,
      @Nullable Path embedder,
      int splits,
      long seed,
      boolean locateEyes,
      double unenrolledShare) {
    public Request {
      if (probe.reference() != Modality.PHOTO) {
        throw new Problem("A face probe is a photo, sketch, thermal or nir image.");
      }
      if (splits < 1) {
        throw new Problem("An evaluation needs at least one split.");
      }
      if (!(unenrolledShare >= 0 && unenrolledShare < 1)) {
        throw new Problem("The share of subjects left unenrolled must be from 0 to below 1.");
      }
    }

    Request with(Preset other, @Nullable FaceMethod only, @Nullable Path strangers) {
      String spelling = only == null ? null : only.spelling();
      return with(other, spelling, strangers, other == preset && only == null ? embedder : null);
    }

    /** By one of several methods that share a chart. The embedder goes to their fusion alone. */
    Request by(@Nullable String one, List<String> all) {
      String fused = FaceMethod.FUSED.spelling();
      boolean beside =
          !fused.equalsIgnoreCase(one) && all.stream().anyMatch(fused::equalsIgnoreCase);
      return with(preset, one, distractors, beside ? null : embedder);
    }

    private Request with(
        Preset other, @Nullable String spelling, @Nullable Path strangers, @Nullable Path network) {
      return new Request(
          manifest,
          strangers,
          listing,
          probe,
          other,
          spelling,
          network,
          splits,
          seed,
          locateEyes,
          unenrolledShare);
    }

    Recipe recipe() {
      FaceMethod chosen = method == null ? null : Spelled.parse(FaceMethod.class, method);
      if (chosen == FaceMethod.DIRECT && embedder == null) {
        return DirectMatcher.of(preset).recipe();
      }
      return Recipe.of(preset, chosen, embedder == null ? null : Embedder.read(embedder));
    }
  }

  /** The spellings of the methods. */
  public static List<String> methods() {
    return Arrays.stream(FaceMethod.values()).map(Spelled::spelling).toList();
  }

  /** The method asked for, followed by its parts if it is a fusion. */
  public static Evaluation run(Request request, Progress progress) {
    Recipe recipe = request.recipe();
    FaceData data = FaceData.load(request, recipe, progress);
    List<Run> runs = runs(request, data, recipe, progress);
    return evaluation("Face search", request, data, runs, List.of());
  }

  /** Searches for every subject with a matcher that was not trained on any of them. */
  public static Evaluation test(Matcher matcher, Request request, Progress progress) {
    if (!(matcher instanceof FaceMatcher faces)) {
      throw new Problem("The method " + matcher.method() + " does not compare faces.");
    }
    FaceData data = FaceData.loadForTesting(request, faces.recipe(), progress);
    FaceSplit everyone =
        FaceSplit.untrained(data, request.unenrolledShare(), new Random(request.seed()));
    Run run = new Run(matcher.method(), everyone.score(List.of(faces), progress), Double.NaN);
    SequencedMap<String, String> setup = setup(request, faces.recipe());
    setup.put("Protocol", "Every subject is tested");
    return new Evaluation("Face search", setup, List.of(run), List.of(), data.rejected());
  }

  static List<Run> runs(Request request, FaceData data, Recipe recipe, Progress progress) {
    List<String> labels = recipe.methods().stream().map(Spelled::spelling).toList();
    return overSplits(
        request,
        data,
        labels,
        progress,
        (split, part) -> {
          if (recipe.methods().contains(FaceMethod.DIRECT)) {
            return split.score(List.of(DirectMatcher.of(recipe.preset())), part);
          }
          FaceModel model = FaceModel.train(split.training(), request.probe(), recipe, part);
          return split.score(model.methods().stream().map(model::matcher).toList(), part);
        });
  }

  /** A run for each label. The trial gives one split's tables in the order of the labels. */
  static List<Run> overSplits(
      Request request,
      FaceData data,
      List<String> labels,
      Progress progress,
      BiFunction<FaceSplit, Progress, List<ScoreTable>> trial) {
    var random = new Random(request.seed());
    List<List<ScoreTable>> bySplit = new ArrayList<>();
    for (int split = 1; split <= request.splits(); split++) {
      Progress part = progress.within("Split " + split + " of " + request.splits());
      bySplit.add(trial.apply(FaceSplit.drawn(data, request.unenrolledShare(), random), part));
    }
    return IntStream.range(0, labels.size())
        .mapToObj(
            i ->
                new Run(
                    labels.get(i),
                    bySplit.stream().map(tables -> tables.get(i)).toList(),
                    Double.NaN))
        .toList();
  }

  static Evaluation evaluation(
      String title, Request request, FaceData data, List<Run> runs, List<ResultTable> tables) {
    SequencedMap<String, String> setup = setup(request, data.recipe());
    int training = FaceSplit.trainingCount(data.paired().size());
    setup.put(
        "Protocol",
        "%s subjects to train and %s others to test"
            .formatted(training, data.paired().size() - training));
    setup.put("Splits", Integer.toString(request.splits()));
    return new Evaluation(title, setup, runs, tables, data.rejected());
  }

  private static SequencedMap<String, String> setup(Request request, Recipe recipe) {
    SequencedMap<String, String> setup = new LinkedHashMap<>();
    setup.put("Data", request.manifest().toString());
    setup.put(
        "Distractors", request.distractors() == null ? "none" : request.distractors().toString());
    setup.put("Probe", request.probe().spelling());
    setup.put("Preset", recipe.preset().spelling());
    if (recipe.embedder() != null) {
      setup.put(
          "Embedder",
          request.embedder() == null ? "the model's own" : request.embedder().toString());
    }
    setup.put("Eyes", request.locateEyes() ? "located" : "as given, and located where none are");
    if (request.unenrolledShare() > 0) {
      setup.put("Left unenrolled", Unit.RATE.format(request.unenrolledShare()));
    }
    setup.put("Seed", Long.toString(request.seed()));
    return setup;
  }
}
