package tragus.evaluation.metrics;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.core.Problem;
import tragus.core.Progress;
import tragus.evaluation.metrics.ResultTable.Column;

/**
 * An evaluation as measured: what the terminal, the window and the report all show.
 *
 * @param methods one for each of the evaluation's runs
 * @param ratios the headline method's, in its first split, where there were people enough
 */
public record Findings(
    Evaluation evaluation,
    List<Measures> methods,
    @Nullable Ratios ratios,
    List<ResultTable> breakdowns) {
  /** The share of searches for unenrolled people that may raise an alert, unless the lab says. */
  public static final double USUAL_ALERT_RATE = 0.05;

  private record Figure(String name, Unit unit, Function<Measures, Spread> of) {}

  private static final List<Figure> FIGURES =
      List.of(
          new Figure("Rank 1", Unit.RATE, m -> m.hitRate(1)),
          new Figure("Rank 10", Unit.RATE, m -> m.hitRate(10)),
          new Figure("Rank 50", Unit.RATE, m -> m.hitRate(50)),
          new Figure("TAR at FAR 1%", Unit.RATE, m -> m.tarAt(0.01)),
          new Figure("TAR at FAR 0.1%", Unit.RATE, m -> m.tarAt(0.001)),
          new Figure("EER", Unit.RATE, Measures::equalErrorRate),
          new Figure("FNIR at FPIR 10%", Unit.RATE, m -> m.fnirAt(0.1)),
          new Figure("FNIR at FPIR 1%", Unit.RATE, m -> m.fnirAt(0.01)),
          new Figure("Time a probe", Unit.SECONDS, m -> Spread.of(m.secondsPerProbe())));

  /** Measures every run, and breaks the first down by each of the columns. */
  public static Findings of(
      Evaluation evaluation, List<String> columns, double alertRate, Progress progress) {
    List<Run> runs = evaluation.runs();
    if (runs.isEmpty()) {
      return new Findings(evaluation, List.of(), null, List.of());
    }
    Run headline = runs.getFirst();
    return new Findings(
        evaluation,
        runs.stream().map(run -> Measures.of(run, progress)).toList(),
        Ratios.heldOut(headline.splits().getFirst()).orElse(null),
        columns.stream().map(column -> Breakdown.of(headline, column, alertRate)).toList());
  }

  /** These findings with another evaluation's methods beside them. */
  public Findings beside(Evaluation other, Progress progress) {
    for (Run run : other.runs()) {
      if (methods.stream().anyMatch(shown -> shown.method().equals(run.method()))) {
        throw new Problem(
            "A line named \""
                + run.method()
                + "\" is on the charts already. If this is another system's file, rename it.");
      }
    }
    Evaluation both = evaluation.and(other);
    Stream<Measures> added =
        both.runs().stream().skip(methods.size()).map(run -> Measures.of(run, progress));
    return new Findings(both, Stream.concat(methods.stream(), added).toList(), ratios, breakdowns);
  }

  /** Refuses a breakdown by a column that none of these rows has, before any work is done. */
  public static void requireColumns(List<String> columns, Stream<Map<String, String>> rows) {
    List<Map<String, String>> all = rows.toList();
    columns.forEach(column -> Breakdown.field(all.stream(), column));
  }

  /** The methods side by side, the study's own tables, and the breakdowns. */
  public List<ResultTable> tables() {
    List<ResultTable> tables = new ArrayList<>();
    if (!methods.isEmpty()) {
      tables.add(comparison());
    }
    tables.addAll(evaluation.tables());
    tables.addAll(breakdowns);
    return tables;
  }

  /** The setup, and the headline method's figures in words with their counts and intervals. */
  public SequencedMap<String, String> facts() {
    var facts = new LinkedHashMap<>(evaluation.setup());
    if (!methods.isEmpty()) {
      Measures best = methods.getFirst();
      facts.put("Method", best.method());
      facts.put("Probes", counts(best));
      facts.put("People in the gallery", Unit.COUNT.format(best.gallery()));
      facts.put("Right person first", hits(best, 1));
      if (best.gallery() > Measures.LIST) {
        facts.put("Right person in the top 50", hits(best, Measures.LIST));
      }
    }
    if (ratios != null) {
      facts.put(
          "Likelihood ratios",
          String.format(
              Locale.ROOT,
              "Cllr %.3f, minimum %.3f; misleading for %s of same-person and %s of other pairs",
              ratios.cllr(),
              ratios.minimumCllr(),
              Unit.RATE.format(ratios.misleadingSame().rate()),
              Unit.RATE.format(ratios.misleadingDifferent().rate())));
    }
    return facts;
  }

  private static String counts(Measures measures) {
    return Unit.COUNT.format(measures.probes())
        + (measures.splits() > 1 ? " in each of " + measures.splits() + " splits" : "")
        + (measures.probes() > measures.mated()
            ? ", "
                + Unit.COUNT.format(measures.probes() - measures.mated())
                + " of them of people not enrolled"
            : "")
        + (measures.failed() > 0
            ? "; " + Unit.COUNT.format(measures.failed()) + " failed and count as misses"
            : "; none failed");
  }

  private static String hits(Measures measures, int rank) {
    Proportion hits = measures.hits(rank);
    if (measures.splits() == 1 || hits.trials() == 0) {
      return hits.inWords();
    }
    return "%s (95%% interval for one split %s to %s)"
        .formatted(
            Unit.RATE.format(measures.hitRate(rank)),
            Unit.RATE.format(hits.low()),
            Unit.RATE.format(hits.high()));
  }

  private ResultTable comparison() {
    List<Figure> known =
        FIGURES.stream()
            .filter(f -> methods.stream().anyMatch(m -> !Double.isNaN(f.of.apply(m).mean())))
            .toList();
    return new ResultTable(
        "Error rates",
        "Method",
        known.stream().map(figure -> new Column(figure.name, figure.unit)).toList(),
        methods.stream()
            .map(
                m ->
                    new ResultTable.Row(
                        m.method(), known.stream().map(f -> f.of.apply(m)).toList()))
            .toList());
  }
}
