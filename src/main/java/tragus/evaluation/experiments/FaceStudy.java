package tragus.evaluation.experiments;

import static tragus.evaluation.experiments.FaceExperiment.evaluation;
import static tragus.evaluation.experiments.FaceExperiment.overSplits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tragus.core.Progress;
import tragus.core.Spelled;
import tragus.core.sample.Preset;
import tragus.evaluation.experiments.FaceExperiment.Request;
import tragus.evaluation.metrics.Evaluation;
import tragus.evaluation.metrics.ResultTable;
import tragus.evaluation.metrics.Run;
import tragus.evaluation.metrics.ScoreTable;
import tragus.recognition.face.FaceMatcher;
import tragus.recognition.face.FaceMethod;
import tragus.recognition.face.direct.DirectMatcher;
import tragus.recognition.face.paper.Kernel;
import tragus.recognition.face.paper.Pairing;
import tragus.recognition.face.paper.PaperModel;
import tragus.recognition.face.paper.PaperModel.Variant;

/**
 * The experiments of Klare and Jain's paper. Those that vary P-RS always use the paper preset and,
 * like the paper's table of features, no distractors.
 */
public enum FaceStudy implements Spelled {
  METHODS("P-RS, D-RS and their fusion"),
  FEATURES("Different features for probe and gallery"),
  PROTOTYPES("The number of prototypes"),
  KERNELS("Kernels"),
  UNTRAINED("Search with no training");

  private static final int[] PROTOTYPE_COUNTS = {5, 10, 25, 50, 100, 200, 400};

  private final String title;

  FaceStudy(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  public Evaluation run(Request request, Progress progress) {
    Request prototypesOnly = request.with(Preset.PAPER, FaceMethod.P_RS, null);
    return switch (this) {
      case METHODS ->
          methods(request.with(request.preset(), null, request.distractors()), progress);
      case FEATURES -> features(prototypesOnly, progress);
      case PROTOTYPES -> prototypes(prototypesOnly, progress);
      case KERNELS -> kernels(prototypesOnly, progress);
      case UNTRAINED -> {
        Evaluation all = FaceExperiment.test(DirectMatcher.of(request.preset()), request, progress);
        var setup = new LinkedHashMap<>(all.setup());
        setup.put("Protocol", "With no training, every subject is tested");
        yield new Evaluation(
            title,
            setup,
            all.runs(),
            List.of(FaceTables.rates(title, "Method", all.runs())),
            all.rejected());
      }
    };
  }

  private Evaluation methods(Request request, Progress progress) {
    FaceData data = FaceData.load(request, request.recipe(), progress);
    List<Run> runs = new ArrayList<>(FaceExperiment.runs(request, data, data.recipe(), progress));
    runs.addAll(
        FaceExperiment.runs(request, data, DirectMatcher.of(request.preset()).recipe(), progress));
    List<ResultTable> tables =
        List.of(FaceTables.rates(title, "Method", runs), FaceTables.published(request.probe()));
    return evaluation(title, request, data, runs, tables);
  }

  private Evaluation features(Request request, Progress progress) {
    FaceData data = FaceData.load(request, request.recipe(), progress);
    List<Pairing> all = Pairing.all();
    List<Pairing> crossed =
        all.stream().filter(pairing -> !Pairing.same().contains(pairing)).toList();
    List<List<Pairing>> sums =
        Stream.concat(Stream.of(Pairing.same(), crossed, all), all.stream().map(List::of)).toList();
    List<String> labels =
        Stream.concat(
                Stream.of(
                    "6 pairs of the same features",
                    "30 pairs of different features",
                    "all 36 pairs"),
                all.stream().map(FaceTables::label))
            .toList();
    var variant = new Variant(all, Variant.PUBLISHED.prototypes(), Variant.PUBLISHED.kernel());
    List<Run> runs =
        overSplits(
            request,
            data,
            labels,
            progress,
            (split, part) -> {
              PaperModel model =
                  PaperModel.train(split.training(), request.probe(), data.recipe(), variant, part);
              return split.score(sums.stream().map(model::matcher).toList(), part);
            });
    List<Run> summed = runs.subList(0, sums.size() - all.size());
    List<ResultTable> tables = new ArrayList<>(FaceTables.crossed(runs));
    tables.add(FaceTables.rates("Sums of scores", "Sum over", summed));
    return evaluation(title, request, data, summed, tables);
  }

  private Evaluation prototypes(Request request, Progress progress) {
    FaceData data = FaceData.load(request, request.recipe(), progress);
    int most = FaceSplit.trainingCount(data.paired().size());
    List<Integer> counts =
        IntStream.concat(
                Arrays.stream(PROTOTYPE_COUNTS).filter(count -> count < most), IntStream.of(most))
            .boxed()
            .toList();
    List<Run> runs =
        variants(
            request,
            data,
            counts.stream().map(String::valueOf).toList(),
            counts.stream()
                .map(count -> new Variant(Pairing.same(), count, Kernel.COSINE))
                .toList(),
            progress);
    return evaluation(
        title, request, data, List.of(), List.of(FaceTables.rates(title, "Prototypes", runs)));
  }

  private Evaluation kernels(Request request, Progress progress) {
    FaceData data = FaceData.load(request, request.recipe(), progress);
    List<Kernel> kernels = List.of(Kernel.values());
    List<Run> runs =
        variants(
            request,
            data,
            kernels.stream().map(Spelled::spelling).toList(),
            kernels.stream()
                .map(kernel -> new Variant(Pairing.same(), Variant.PUBLISHED.prototypes(), kernel))
                .toList(),
            progress);
    return evaluation(title, request, data, runs, List.of(FaceTables.rates(title, "Kernel", runs)));
  }

  private static List<Run> variants(
      Request request,
      FaceData data,
      List<String> labels,
      List<Variant> variants,
      Progress progress) {
    return overSplits(
        request,
        data,
        labels,
        progress,
        (split, part) -> {
          List<ScoreTable> tables = new ArrayList<>();
          for (Variant variant : variants) {
            FaceMatcher matcher =
                PaperModel.train(split.training(), request.probe(), data.recipe(), variant, part)
                    .matcher(FaceMethod.P_RS);
            tables.addAll(split.score(List.of(matcher), part));
          }
          return tables;
        });
  }
}
