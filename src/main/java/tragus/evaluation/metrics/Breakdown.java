package tragus.evaluation.metrics;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import tragus.core.Problem;
import tragus.evaluation.metrics.ResultTable.Column;

/** A method's errors for each value of one of the manifest's columns. */
final class Breakdown {
  private static final String UNKNOWN = "(not recorded)";

  private static final List<Column> COLUMNS =
      List.of(
          new Column("People", Unit.COUNT),
          new Column("Probes", Unit.COUNT),
          new Column("Rank 1", Unit.RATE),
          new Column("95% from", Unit.RATE),
          new Column("95% to", Unit.RATE),
          new Column("Rank 50", Unit.RATE),
          new Column("Not enrolled", Unit.COUNT),
          new Column("FPIR", Unit.RATE),
          new Column("FNIR", Unit.RATE));

  /** How one probe fared, against the threshold of its own split. */
  private record Trial(ProbeOutcome outcome, float threshold) {}

  private Breakdown() {}

  /** One threshold serves all groups, as it does in use: the one that gives this FPIR overall. */
  static ResultTable of(Run run, String column, double alertRate) {
    List<Trial> trials = run.splits().stream().flatMap(split -> trials(split, alertRate)).toList();
    String field = field(trials.stream().map(trial -> trial.outcome.probe().fields()), column);
    Map<String, List<Trial>> groups =
        trials.stream()
            .collect(
                groupingBy(
                    trial -> value(trial.outcome.probe(), field),
                    () -> new TreeMap<>(String.CASE_INSENSITIVE_ORDER),
                    Collectors.toList()));
    int shown = trials.stream().allMatch(t -> t.outcome.hasMate()) ? 6 : COLUMNS.size();
    return new ResultTable(
        run.method() + " by " + field,
        field,
        COLUMNS.subList(0, shown),
        groups.entrySet().stream()
            .map(g -> new ResultTable.Row(g.getKey(), cells(g.getValue()).subList(0, shown)))
            .toList());
  }

  private static Stream<Trial> trials(ScoreTable split, double alertRate) {
    List<ProbeOutcome> outcomes = split.outcomes();
    float threshold = Roc.ofSearches(outcomes).thresholdForNew(alertRate);
    return outcomes.stream().map(outcome -> new Trial(outcome, threshold));
  }

  private static String value(ScoreTable.Probe probe, String field) {
    return field.equals("subject") ? probe.subject() : probe.fields().getOrDefault(field, UNKNOWN);
  }

  /** The column as the probes spell it. */
  static String field(Stream<Map<String, String>> rows, String column) {
    Set<String> known =
        rows.flatMap(fields -> fields.keySet().stream()).collect(toCollection(TreeSet::new));
    known.add("subject");
    return known.stream()
        .filter(field -> plain(field).equals(plain(column)))
        .findFirst()
        .orElseThrow(
            () ->
                new Problem(
                    "No probe has a value in a column named \"%s\". The results can be broken down by: %s."
                        .formatted(column, String.join(", ", known))));
  }

  private static String plain(String column) {
    return column.toLowerCase(Locale.ROOT).replaceAll("[ _-]", "");
  }

  private static List<Spread> cells(List<Trial> group) {
    List<ProbeOutcome> mated =
        group.stream().map(Trial::outcome).filter(ProbeOutcome::hasMate).toList();
    // A probe that recurs in several splits is one piece of evidence, not several.
    long probes = mated.stream().map(outcome -> outcome.probe().path()).distinct().count();
    double first = ProbeOutcome.hits(mated, 1).rate();
    var interval = new Proportion(Math.round(first * probes), probes);
    List<Trial> strangers =
        group.stream().filter(t -> !t.outcome.hasMate() && !t.outcome.failed()).toList();
    long alerts = strangers.stream().filter(t -> t.outcome.bestStranger() >= t.threshold).count();
    long found =
        group.stream()
            .filter(t -> t.outcome.rank() == 1 && t.outcome.mateScore() >= t.threshold)
            .count();
    return DoubleStream.of(
            (double) mated.stream().map(outcome -> outcome.probe().subject()).distinct().count(),
            (double) probes,
            first,
            probes == 0 ? Double.NaN : interval.low(),
            probes == 0 ? Double.NaN : interval.high(),
            ProbeOutcome.hits(mated, Measures.LIST).rate(),
            (double) strangers.stream().map(t -> t.outcome.probe().path()).distinct().count(),
            new Proportion(alerts, strangers.size()).rate(),
            1 - new Proportion(found, mated.size()).rate())
        .mapToObj(Spread::of)
        .toList();
  }
}
