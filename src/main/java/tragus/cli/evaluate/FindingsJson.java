package tragus.cli.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tragus.evaluation.metrics.Findings;
import tragus.evaluation.metrics.Measures;
import tragus.evaluation.metrics.Proportion;
import tragus.evaluation.metrics.Ratios;
import tragus.evaluation.metrics.ResultTable;
import tragus.evaluation.metrics.Spread;

/**
 * Findings under {@code --json}. Rates are fractions, and a figure that was not measured is null.
 */
final class FindingsJson {
  private record Table(String title, String rowHeading, List<String> columns, List<Row> rows) {}

  private record Row(
      String label, List<@Nullable Double> values, List<@Nullable Double> deviations) {}

  private FindingsJson() {}

  /** The headline method's keys stand at the top, and again in the list of all the methods. */
  static Map<String, @Nullable Object> of(Findings findings) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    findings.methods().stream().findFirst().map(FindingsJson::of).ifPresent(json::putAll);
    Ratios ratios = findings.ratios();
    json.put("cllr", ratios == null ? null : ratios.cllr());
    json.put("cllr_min", ratios == null ? null : ratios.minimumCllr());
    json.put("synthetic", findings.evaluation().isSynthetic());
    json.put("setup", findings.evaluation().setup());
    json.put("methods", findings.methods().stream().map(FindingsJson::of).toList());
    json.put(
        "tables",
        Stream.concat(findings.evaluation().tables().stream(), findings.breakdowns().stream())
            .map(FindingsJson::table)
            .toList());
    json.put("rejected", findings.evaluation().rejected());
    return json;
  }

  static List<Double> interval(Proportion proportion) {
    return List.of(proportion.low(), proportion.high());
  }

  private static Map<String, @Nullable Object> of(Measures measures) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("method", measures.method());
    json.put("splits", measures.splits());
    json.put("probes", measures.probes());
    json.put("gallery", measures.gallery());
    json.put("failed", measures.failed());
    json.put("unenrolled", measures.unenrolled());
    for (int rank : new int[] {1, Measures.LIST}) {
      json.put("rank" + rank, known(measures.hitRate(rank).mean()));
      json.put("rank" + rank + "_deviation", known(measures.hitRate(rank).deviation()));
      json.put("rank" + rank + "_interval", interval(measures.hits(rank)));
    }
    json.put("cmc", Arrays.stream(measures.cmc().y()).boxed().toList());
    json.put("tar_at_far_0.01", known(measures.tarAt(0.01).mean()));
    json.put("tar_at_far_0.001", known(measures.tarAt(0.001).mean()));
    json.put("eer", known(measures.equalErrorRate().mean()));
    json.put("fnir_at_fpir_0.1", known(measures.fnirAt(0.1).mean()));
    json.put("fnir_at_fpir_0.01", known(measures.fnirAt(0.01).mean()));
    json.put("seconds_per_probe", known(measures.secondsPerProbe()));
    return json;
  }

  private static Table table(ResultTable table) {
    return new Table(
        table.title(),
        table.rowHeading(),
        table.columns().stream().map(ResultTable.Column::name).toList(),
        table.rows().stream()
            .map(row -> new Row(row.label(), each(row, Spread::mean), each(row, Spread::deviation)))
            .toList());
  }

  private static List<@Nullable Double> each(ResultTable.Row row, ToDoubleFunction<Spread> figure) {
    List<@Nullable Double> values = new ArrayList<>();
    row.cells().forEach(cell -> values.add(known(figure.applyAsDouble(cell))));
    return values;
  }

  private static @Nullable Double known(double value) {
    return Double.isFinite(value) ? value : null;
  }
}
