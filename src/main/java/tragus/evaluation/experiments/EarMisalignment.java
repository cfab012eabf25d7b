package tragus.evaluation.experiments;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import tragus.core.Progress;
import tragus.evaluation.experiments.EarScans.View;
import tragus.evaluation.metrics.Evaluation;
import tragus.evaluation.metrics.ResultTable;
import tragus.evaluation.metrics.ResultTable.Column;
import tragus.evaluation.metrics.Unit;
import tragus.io.manifest.Entry;
import tragus.recognition.Matcher;
import tragus.recognition.ear.EarMatchers;
import tragus.recognition.ear.classify.EarMethod;

/** How rank-1 falls when each probe's region is cut turned by up to 2.5° or 5 pixels aside. */
final class EarMisalignment {
  private static final int STEPS = 5;
  private static final double DEGREES_A_STEP = 0.5;

  private EarMisalignment() {}

  static Evaluation run(String title, EarExperiment.Request request, Progress progress) {
    EarSubset subset = EarSubset.of(request).getFirst();
    Matcher matcher = EarMatchers.of(request.preset(), EarMethod.LC_KSVD);
    List<View> misplaced = new ArrayList<>();
    for (int step = -STEPS; step <= STEPS; step++) {
      misplaced.add(turned(matcher, step));
      misplaced.addAll(shifted(matcher, step));
    }
    Set<Entry> probes = Set.copyOf(subset.split().probes());
    EarScans scans =
        EarScans.read(
            subset.listing(),
            entry -> probes.contains(entry) ? misplaced : List.of(View.of(matcher)),
            progress);
    var trial = new EarTrial(matcher, subset.split(), scans, progress);

    var turns =
        new ResultTable(
            "Rank-1 against a turn of the probe's region",
            "Degrees",
            List.of(new Column("Rank-1", Unit.RATE)),
            rows(trial, DEGREES_A_STEP, step -> List.of(turned(matcher, step))));
    var shifts =
        new ResultTable(
            "Rank-1 against a shift of the probe's region",
            "Pixels",
            List.of(new Column("Across", Unit.RATE), new Column("Down", Unit.RATE)),
            rows(trial, 1, step -> shifted(matcher, step)));
    SequencedMap<String, String> setup = request.setup();
    setup.put("Method", matcher.method());
    setup.put("Subset with " + subset.name(), subset.size());
    return new Evaluation(title, setup, List.of(), List.of(turns, shifts), scans.rejected());
  }

  private static View turned(Matcher matcher, int step) {
    return new View(matcher, step * DEGREES_A_STEP, 0, 0);
  }

  private static List<View> shifted(Matcher matcher, int step) {
    return List.of(new View(matcher, 0, step, 0), new View(matcher, 0, 0, step));
  }

  private static List<ResultTable.Row> rows(
      EarTrial trial, double unit, IntFunction<List<View>> views) {
    String format = unit < 1 ? "%.1f" : "%.0f";
    return IntStream.rangeClosed(-STEPS, STEPS)
        .mapToObj(
            step ->
                new ResultTable.Row(
                    String.format(Locale.ROOT, format, step * unit),
                    views.apply(step).stream().map(view -> trial.run(view).hitRate(1)).toList()))
        .toList();
  }
}
