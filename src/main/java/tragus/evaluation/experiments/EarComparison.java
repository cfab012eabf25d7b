package tragus.evaluation.experiments;

import java.util.ArrayList;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Function;
import java.util.stream.Stream;
import tragus.core.Progress;
import tragus.core.sample.Preset;
import tragus.evaluation.experiments.EarScans.View;
import tragus.evaluation.metrics.Evaluation;
import tragus.evaluation.metrics.ResultTable;
import tragus.evaluation.metrics.ResultTable.Column;
import tragus.evaluation.metrics.Run;
import tragus.evaluation.metrics.Spread;
import tragus.evaluation.metrics.Unit;
import tragus.recognition.Matcher;
import tragus.recognition.ear.EarMatchers;
import tragus.recognition.ear.EarSettings;
import tragus.recognition.ear.classify.EarMethod;
import tragus.recognition.ear.features.EarFeature;

/** The paper's tables of classifiers and of features, over its four subsets. */
final class EarComparison {
  private EarComparison() {}

  /** A row of a table, with the rank-1 percentages that the paper prints for UND-J2. */
  private record Entrant(String label, EarMethod method, EarFeature feature, double... printed) {
    static Entrant of(EarFeature feature, double... printed) {
      return new Entrant(feature.spelling(), EarMethod.LC_KSVD, feature, printed);
    }

    static Entrant of(EarMethod method, double... printed) {
      return new Entrant(method.spelling(), method, EarFeature.LHST, printed);
    }

    Matcher matcher(Preset preset) {
      return EarMatchers.of(EarSettings.of(preset, method).describedBy(feature));
    }

    Spread printedFor(EarSubset subset) {
      return printed.length == 0 ? Spread.NONE : Spread.of(printed[subset.index()] / 100);
    }
  }

  /** An entrant's run on each subset. */
  private record Result(Entrant entrant, List<Run> runs) {}

  static Evaluation ofClassifiers(String title, EarExperiment.Request request, Progress progress) {
    return compare(
        title,
        "Classifier",
        List.of(
            Entrant.of(EarMethod.LC_KSVD, 92.86, 95.88, 98.63, 100),
            Entrant.of(EarMethod.SRC, 92.17, 94.36, 96.56, 98.81),
            new Entrant(
                "src on local-pca", EarMethod.SRC, EarFeature.LOCAL_PCA, 83.78, 90.67, 94.5, 96.43),
            Entrant.of(EarMethod.ICP, 83.22, 90.02, 94.09, 95.83),
            Entrant.of(EarMethod.NEAREST)),
        request,
        progress);
  }

  static Evaluation ofFeatures(String title, EarExperiment.Request request, Progress progress) {
    return compare(
        title,
        "Feature, with lc-ksvd",
        List.of(
            Entrant.of(EarFeature.LHST, 92.86, 95.88, 98.63, 100),
            Entrant.of(EarFeature.LBP_8_1, 74.83, 80.69, 86.94, 92.26),
            Entrant.of(EarFeature.LBP_16_3, 84.62, 91.97, 95.88, 97.02),
            Entrant.of(EarFeature.LBP_24_5, 90.21, 94.14, 96.56, 97.62),
            Entrant.of(EarFeature.LBP_MULTI, 88.95, 93.93, 97.25, 97.62),
            Entrant.of(EarFeature.COMPCODE, 90.19, 94.66, 96.25, 98.40),
            Entrant.of(EarFeature.LOCAL_PCA, 87.83, 91.76, 96.22, 96.43),
            Entrant.of(EarFeature.MCI, 66.99, 84.38, 85.57, 92.26),
            Entrant.of(EarFeature.GCI, 66.99, 76.79, 80.41, 88.69),
            Entrant.of(EarFeature.ST, 89.23, 93.71, 96.22, 98.21)),
        request,
        progress);
  }

  private static Evaluation compare(
      String title,
      String heading,
      List<Entrant> entrants,
      EarExperiment.Request request,
      Progress progress) {
    List<EarSubset> subsets = EarSubset.of(request);
    List<View> views = entrants.stream().map(e -> View.of(e.matcher(request.preset()))).toList();
    EarScans scans = EarScans.read(subsets.getFirst().listing(), views, progress);
    List<Result> results = new ArrayList<>();
    for (int i = 0; i < entrants.size(); i++) {
      View view = views.get(i);
      List<Run> runs = new ArrayList<>();
      for (EarSubset subset : subsets) {
        Progress part = progress.within(entrants.get(i).label + ", " + subset.name());
        runs.add(new EarTrial(view.matcher(), subset.split(), scans, part).run(view));
      }
      results.add(new Result(entrants.get(i), runs));
    }
    SequencedMap<String, String> setup = request.setup();
    subsets.forEach(subset -> setup.put("Subset with " + subset.name(), subset.size()));
    return new Evaluation(
        title,
        setup,
        results.stream().map(EarComparison::onFirstSubset).toList(),
        List.of(rates(title, heading, subsets, results), times(title, heading, subsets, results)),
        scans.rejected());
  }

  private static Run onFirstSubset(Result result) {
    Run first = result.runs.getFirst();
    return new Run(result.entrant.label, first.splits(), first.secondsPerProbe());
  }

  private static ResultTable rates(
      String title, String heading, List<EarSubset> subsets, List<Result> results) {
    List<Column> columns = new ArrayList<>();
    for (EarSubset subset : subsets) {
      columns.add(new Column(subset.name(), Unit.RATE));
      columns.add(new Column("Paper, " + subset.galleryScans(), Unit.RATE));
    }
    return new ResultTable(
        title + ": rank-1, beside the paper's figures on UND-J2",
        heading,
        columns,
        rows(
            results,
            result ->
                subsets.stream()
                    .flatMap(
                        subset ->
                            Stream.of(
                                result.runs.get(subset.index()).hitRate(1),
                                result.entrant.printedFor(subset)))
                    .toList()));
  }

  private static ResultTable times(
      String title, String heading, List<EarSubset> subsets, List<Result> results) {
    return new ResultTable(
        title + ": time a query, for the feature and the search on one thread",
        heading,
        subsets.stream().map(subset -> new Column(subset.name(), Unit.SECONDS)).toList(),
        rows(results, r -> r.runs.stream().map(run -> Spread.of(run.secondsPerProbe())).toList()));
  }

  private static List<ResultTable.Row> rows(
      List<Result> results, Function<Result, List<Spread>> cells) {
    return results.stream().map(r -> new ResultTable.Row(r.entrant.label, cells.apply(r))).toList();
  }
}
