package tragus.report.evaluation;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tragus.core.Destination;
import tragus.core.Parallel;
import tragus.core.Progress;
import tragus.evaluation.metrics.Findings;
import tragus.evaluation.metrics.ProbeOutcome;
import tragus.evaluation.metrics.ResultTable;
import tragus.evaluation.metrics.Run;
import tragus.evaluation.metrics.ScoreTable;
import tragus.evaluation.metrics.Spread;
import tragus.evaluation.scores.ScoreFormat;
import tragus.io.text.CsvExport;
import tragus.report.OwnPdf;
import tragus.report.chart.Chart;
import tragus.report.chart.ChartFormat;
import tragus.store.files.WholeFile;

/** Writes all of an evaluation into a folder: report, tables, charts, ranks and scores. */
public final class ResultsFolder {
  /** Bob's text takes some 60 bytes a score, so it is written unasked only up to this many. */
  private static final long FEW_SCORES = 500_000;

  private static final String REPORT = "report.pdf";

  private final Map<String, WholeFile.Content> files = new LinkedHashMap<>();

  private ResultsFolder() {}

  /** With no formats, scores are written as OpenBR's, and as Bob's too where they are few. */
  public static void write(
      Findings findings, Destination folder, List<ScoreFormat> formats, Progress progress) {
    var results = new ResultsFolder();
    results.files.put(REPORT, out -> out.write(EvaluationPdf.of(findings)));
    results.addTables(findings);
    results.addCharts(Charts.of(findings));
    results.addScores(findings.evaluation().runs(), formats);
    requireFree(folder);
    var files = List.copyOf(results.files.entrySet());
    boolean again = Files.exists(folder.path().resolve(REPORT));
    files.forEach(
        file -> folder.resolve(file.getKey()).checked("part of an earlier evaluation", _ -> again));
    Parallel.forEach(
        files.size(),
        "Writing the results",
        progress,
        i ->
            WholeFile.write(folder.path().resolve(files.get(i).getKey()), files.get(i).getValue()));
  }

  /** Refuses a folder whose files of the usual names are not an earlier evaluation's. */
  public static void requireFree(Destination folder) {
    folder.resolve(REPORT).checked("an evaluation's report", OwnPdf::isEvaluation);
    folder
        .resolve("ranks.csv")
        .checkedByStart(
            "an evaluation's ranks", start -> start.contains("method,split,subject,probe,rank"));
    folder
        .resolve("rejected.csv")
        .checkedByStart("a list of rejected files", start -> start.contains("path,reason"));
  }

  private void addTables(Findings findings) {
    var names = new FileNames();
    for (ResultTable table : findings.tables()) {
      addCsv("table-" + names.next(table.title()), rows(table));
    }
    List<List<?>> rejected = new ArrayList<>(List.of(List.of("path", "reason")));
    findings.evaluation().rejected().forEach(r -> rejected.add(List.of(r.path(), r.reason())));
    addCsv("rejected", rejected);
    List<List<?>> ranks = new ArrayList<>();
    ranks.add(
        List.of(
            "method", "split", "subject", "probe", "rank", "mate_score", "best_stranger_score"));
    for (Run run : findings.evaluation().runs()) {
      for (int split = 0; split < run.splits().size(); split++) {
        for (ProbeOutcome outcome : run.splits().get(split).outcomes()) {
          ranks.add(rank(run.method(), split + 1, outcome));
        }
      }
    }
    addCsv("ranks", ranks);
  }

  private void addCsv(String name, List<List<?>> rows) {
    files.put(name + ".csv", out -> out.write(CsvExport.bytes(rows)));
  }

  private void addCharts(List<Chart> charts) {
    var names = new FileNames();
    for (Chart chart : charts) {
      String name = names.next(chart.name());
      for (ChartFormat format : ChartFormat.values()) {
        files.put(name + "." + format.spelling(), out -> out.write(format.of(chart)));
      }
    }
  }

  private void addScores(List<Run> runs, List<ScoreFormat> formats) {
    var names = new FileNames();
    for (Run run : runs) {
      for (int split = 0; split < run.splits().size(); split++) {
        ScoreTable table = run.splits().get(split);
        String name =
            names.next(run.method() + (run.splits().size() > 1 ? " split " + (split + 1) : ""));
        for (ScoreFormat format : formats.isEmpty() ? usualFormats(table) : formats) {
          for (String ending : format.endings()) {
            files.put("scores-" + name + ending, out -> format.write(table, ending, out));
          }
        }
      }
    }
  }

  private static List<ScoreFormat> usualFormats(ScoreTable table) {
    return (long) table.probes().size() * table.people().size() <= FEW_SCORES
        ? List.of(ScoreFormat.OPENBR, ScoreFormat.BOB_4)
        : List.of(ScoreFormat.OPENBR);
  }

  private static List<?> rank(String method, int split, ProbeOutcome outcome) {
    Object rank = outcome.rank() == ProbeOutcome.MISSED ? "failed" : outcome.rank();
    return List.of(
        method,
        split,
        outcome.probe().subject(),
        outcome.probe().path(),
        outcome.hasMate() ? rank : "not enrolled",
        cell(outcome.mateScore()),
        cell(outcome.bestStranger()));
  }

  /** Rates as fractions, and a column for the deviation beside each that has one. */
  private static List<List<?>> rows(ResultTable table) {
    List<Object> headings = new ArrayList<>(List.of(table.rowHeading()));
    List<List<Object>> body =
        table.rows().stream()
            .<List<Object>>map(row -> new ArrayList<>(List.of(row.label())))
            .toList();
    for (int column = 0; column < table.columns().size(); column++) {
      int at = column;
      List<Spread> cells = table.rows().stream().map(row -> row.cells().get(at)).toList();
      String name = table.columns().get(column).name();
      boolean spread = cells.stream().anyMatch(cell -> cell.deviation() > 0);
      headings.addAll(spread ? List.of(name, name + " deviation") : List.of(name));
      for (int row = 0; row < cells.size(); row++) {
        body.get(row).add(cell(cells.get(row).mean()));
        if (spread) {
          body.get(row).add(cells.get(row).deviation());
        }
      }
    }
    return Stream.<List<?>>concat(Stream.of(headings), body.stream()).toList();
  }

  private static Object cell(Number value) {
    return Double.isFinite(value.doubleValue()) ? value : "";
  }
}
