package tragus.evaluation.experiments;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tragus.core.sample.Modality;
import tragus.evaluation.metrics.ResultTable;
import tragus.evaluation.metrics.ResultTable.Column;
import tragus.evaluation.metrics.ResultTable.Row;
import tragus.evaluation.metrics.Run;
import tragus.evaluation.metrics.Spread;
import tragus.evaluation.metrics.Unit;
import tragus.recognition.face.features.Representation;
import tragus.recognition.face.paper.Pairing;

/** The tables of the face studies. */
final class FaceTables {
  private static final String TAR_1 = "TAR at FAR 1%";
  private static final String TAR_01 = "TAR at FAR 0.1%";

  private FaceTables() {}

  static ResultTable rates(String title, String heading, List<Run> runs) {
    return new ResultTable(
        title,
        heading,
        rateColumns(Stream.of("Rank-1", "Rank-50", TAR_1, TAR_01)),
        runs.stream()
            .map(
                run ->
                    new Row(
                        run.method(),
                        List.of(
                            run.hitRate(1), run.hitRate(50), run.tarAt(0.01), run.tarAt(0.001))))
            .toList());
  }

  static String label(Pairing pairing) {
    return pairing.probe().spelling() + " against " + pairing.reference().spelling();
  }

  /** The six by six tables, from runs that bear each pairing's label. The paper's is the first. */
  static List<ResultTable> crossed(List<Run> runs) {
    return List.of(
        crossed(TAR_1, runs, run -> run.tarAt(0.01)),
        crossed("Rank-1", runs, run -> run.hitRate(1)));
  }

  private static ResultTable crossed(String measure, List<Run> runs, Function<Run, Spread> of) {
    Map<String, Spread> cells = runs.stream().collect(Collectors.toMap(Run::method, of));
    List<Representation> features = List.of(Representation.values());
    return new ResultTable(
        measure + " by the probe's features (rows) and the gallery's (columns)",
        "Probe",
        rateColumns(features.stream().map(Representation::spelling)),
        features.stream()
            .map(
                probe ->
                    new Row(
                        probe.spelling(),
                        features.stream()
                            .map(
                                photo ->
                                    cells.getOrDefault(
                                        label(new Pairing(probe, photo)), Spread.NONE))
                            .toList()))
            .toList());
  }

  /** Figure 6 of the paper. */
  static ResultTable published(Modality probe) {
    List<Row> rows =
        switch (probe) {
          case NIR ->
              List.of(
                  row("fused", 86.6, 97.0, 94.5),
                  row("d-rs", 66.6, 94.0, 90.8),
                  row("p-rs", 87.8, 98.2, 95.8));
          case THERMAL ->
              List.of(
                  row("fused", 49.2, 78.2, 72.7),
                  row("d-rs", 41.5, 77.5, 72.5),
                  row("p-rs", 46.7, 76.4, 71.2));
          case SKETCH ->
              List.of(
                  row("fused", 92.5, 99.7, 99.4),
                  row("d-rs", 96.4, 99.6, 99.5),
                  row("p-rs", 74.6, 99.5, 99.0));
          case PHOTO ->
              List.of(
                  row("fused", 93.0, 97.6, 96.4),
                  row("d-rs", 93.7, 97.9, 96.7),
                  row("p-rs", 92.5, 96.8, 95.5));
          case EAR -> List.of();
        };
    return new ResultTable(
        "Klare and Jain's figures, on their own "
            + probe.spelling()
            + " pairs among 10,000 mugshots",
        "Method",
        rateColumns(Stream.of("Rank-1", TAR_1, TAR_01).map(name -> "Paper: " + name)),
        rows);
  }

  private static Row row(String method, double... percentages) {
    return new Row(
        method, Arrays.stream(percentages).mapToObj(percent -> Spread.of(percent / 100)).toList());
  }

  private static List<Column> rateColumns(Stream<String> names) {
    return names.map(name -> new Column(name, Unit.RATE)).toList();
  }
}
