package tragus.evaluation.experiments;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tragus.core.Batch;
import tragus.core.Progress;
import tragus.core.sample.Preset;
import tragus.evaluation.metrics.Evaluation;
import tragus.evaluation.metrics.Findings;
import tragus.io.SyntheticMark;
import tragus.io.manifest.Entry;

/** Several experiments on the same data as one evaluation. */
public final class Experiments {
  private Experiments() {}

  /**
   * Runs an experiment on these entries and measures it. What can be refused is refused first.
   *
   * @param columns those of the manifest to break the results down by
   * @param others other systems' score files, for the same charts
   */
  public static Findings measured(
      List<Entry> entries,
      Supplier<Evaluation> experiment,
      List<String> columns,
      List<Path> others,
      Progress progress) {
    Findings.requireColumns(columns, entries.stream().map(Entry::fields));
    Evaluation theirs = ScoreExperiment.run(others, null, StandardCharsets.UTF_8, progress);
    Evaluation all = experiment.get().and(theirs);
    boolean synthetic =
        entries.stream().anyMatch(entry -> SyntheticMark.isOn(entry.source().path()));
    return Findings.of(
        synthetic ? all.markedSynthetic() : all, columns, Findings.USUAL_ALERT_RATE, progress);
  }

  /** The request by each of these methods instead of its own; with none named, by the best. */
  public static Evaluation ofFaces(
      List<String> methods, FaceExperiment.Request r, Progress progress) {
    return ofMethods(
        methods, (method, part) -> FaceExperiment.run(r.by(method, methods), part), progress);
  }

  public static Evaluation ofEars(
      List<String> methods, EarExperiment.Request r, Progress progress) {
    return EarExperiment.run(r, methods, progress);
  }

  public static Evaluation ofVectors(
      List<String> methods, VectorExperiment.Request r, Progress progress) {
    return ofMethods(
        methods,
        (method, part) ->
            VectorExperiment.run(
                new VectorExperiment.Request(
                    r.gallery(), r.probes(), r.scale(), method, r.preset()),
                part),
        progress);
  }

  /** The methods on one chart, the first as the headline. */
  private static Evaluation ofMethods(
      List<String> methods,
      BiFunction<@Nullable String, Progress, Evaluation> experiment,
      Progress progress) {
    if (methods.size() < 2) {
      return experiment.apply(methods.isEmpty() ? null : methods.getFirst(), progress);
    }
    Evaluation all = experiment.apply(methods.getFirst(), progress.within(methods.getFirst()));
    for (String method : methods) {
      if (all.runs().stream().noneMatch(run -> run.method().equalsIgnoreCase(method))) {
        all = all.and(experiment.apply(method, progress.within(method)));
      }
    }
    return all;
  }

  public static Evaluation ofFacePaper(
      List<FaceStudy> studies, FaceExperiment.Request request, Progress progress) {
    return ofStudies(
        "The face paper's experiments",
        studies,
        (study, part) -> study.run(request, part),
        progress);
  }

  public static Evaluation ofEarPaper(
      List<EarStudy> studies, Batch<Entry> scans, Preset preset, long seed, Progress progress) {
    var request = new EarExperiment.Request(scans, 1, null, "lhst", preset, seed, 0);
    return ofStudies(
        "The ear paper's experiments",
        studies,
        (study, part) -> study.run(request, part),
        progress);
  }

  /** All the studies' tables, with the curves of the first: the others' would crowd the chart. */
  private static <S> Evaluation ofStudies(
      String title, List<S> studies, BiFunction<S, Progress, Evaluation> study, Progress progress) {
    if (studies.size() == 1) {
      return study.apply(studies.getFirst(), progress);
    }
    Evaluation all =
        study.apply(studies.getFirst(), progress.within("Study 1 of " + studies.size()));
    for (int i = 1; i < studies.size(); i++) {
      Evaluation next =
          study.apply(
              studies.get(i), progress.within("Study " + (i + 1) + " of " + studies.size()));
      all = all.and(new Evaluation(title, next.setup(), List.of(), next.tables(), next.rejected()));
    }
    return new Evaluation(title, all.setup(), all.runs(), all.tables(), all.rejected());
  }
}
