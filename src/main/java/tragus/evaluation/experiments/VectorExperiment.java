package tragus.evaluation.experiments;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.core.Parallel;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.core.Spelled;
import tragus.core.sample.Preset;
import tragus.evaluation.experiments.VectorFile.Line;
import tragus.evaluation.metrics.Evaluation;
import tragus.evaluation.metrics.Run;
import tragus.evaluation.metrics.ScoreTable;
import tragus.evaluation.metrics.Unit;
import tragus.recognition.FitCache;
import tragus.recognition.ear.EarMatchers;
import tragus.recognition.ear.classify.Classifier;
import tragus.recognition.ear.classify.EarMethod;
import tragus.recognition.ear.classify.LabelledVectors;

/** The ear classifiers on feature vectors that were made elsewhere. */
public final class VectorExperiment {
  private VectorExperiment() {}

  /**
   * What to measure.
   *
   * @param scale what every value is multiplied by
   * @param method null for the best
   */
  public record Request(
      Path gallery, Path probes, double scale, @Nullable String method, Preset preset) {}

  public static List<String> methods() {
    return Arrays.stream(EarMethod.values())
        .filter(method -> !method.alignsSurfaces())
        .map(Spelled::spelling)
        .toList();
  }

  public static Evaluation run(Request request, Progress progress) {
    if (!(request.scale() > 0 && Double.isFinite(request.scale()))) {
      throw new Problem("The scale must be a number above zero, such as 0.01 for percentages.");
    }
    VectorFile enrolled = VectorFile.read(request.gallery(), request.scale(), null);
    VectorFile probes = VectorFile.read(request.probes(), request.scale(), enrolled.width());
    List<Line> usable = enrolled.usable();
    List<String> owners = usable.stream().map(Line::subject).toList();
    LabelledVectors gallery =
        LabelledVectors.of(usable.stream().map(Line::values).toList(), owners);
    // The classes keep their numbers; those with no usable row follow, and can only be missed.
    List<String> people =
        Stream.concat(owners.stream(), enrolled.lines().stream().map(Line::subject))
            .distinct()
            .toList();
    EarMethod method =
        request.method() == null
            ? EarMatchers.bestForVectors(request.preset(), usable.size(), gallery.classes())
            : Spelled.parse(EarMethod.class, request.method());

    long start = System.nanoTime();
    Classifier classifier =
        Classifier.fit(request.preset(), method, gallery, FitCache.NONE, progress);
    long fitted = System.nanoTime();
    List<ScoreTable.Probe> rows =
        Parallel.map(
            probes.lines(),
            "Classifying",
            progress,
            line -> row(line, classifier, gallery.labels(), people.size()));
    double seconds = (System.nanoTime() - fitted) / 1e9 / rows.size();

    SequencedMap<String, String> setup = new LinkedHashMap<>();
    setup.put("Gallery", request.gallery() + ", " + usable.size() + " vectors");
    setup.put("Probes", request.probes().toString());
    setup.put("Scale", Unit.NUMBER.format(request.scale()));
    setup.put("Preset", request.preset().spelling());
    setup.put("Training time", Unit.SECONDS.format((fitted - start) / 1e9));
    return new Evaluation(
        "Ear classifiers on ready vectors",
        setup,
        List.of(new Run(method.spelling(), List.of(new ScoreTable(people, rows)), seconds)),
        List.of(),
        Stream.concat(enrolled.rejected().stream(), probes.rejected().stream()).toList());
  }

  private static ScoreTable.Probe row(Line line, Classifier classifier, int[] labels, int people) {
    var row = ScoreTable.Probe.failed(line.subject(), line.place(), Map.of(), people);
    float[] ofRow = line.usable() ? classifier.score(line.values()) : new float[0];
    for (int i = 0; i < ofRow.length; i++) {
      float held = row.scores()[labels[i]];
      row.scores()[labels[i]] = Float.isNaN(held) || ofRow[i] > held ? ofRow[i] : held;
    }
    return row;
  }
}
