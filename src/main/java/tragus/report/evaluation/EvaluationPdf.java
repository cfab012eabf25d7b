package tragus.report.evaluation;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import tragus.core.Rejection;
import tragus.evaluation.metrics.Evaluation;
import tragus.evaluation.metrics.Findings;
import tragus.evaluation.metrics.ResultTable;
import tragus.report.chart.Chart;
import tragus.report.pdf.Document;
import tragus.report.pdf.Margins;
import tragus.report.pdf.VectorDrawing;

/** The short report of an evaluation. */
final class EvaluationPdf {
  private static final double CHART_HEIGHT = 185;
  private static final int REJECTIONS_LISTED = 40;

  private static final String READING =
      """
      A probe that fails counts as a miss, and a stranger tied with the right person ranks ahead. \
      A figure after ± and a band around a curve are one standard deviation over the splits. \
      Intervals are exact binomial ones and treat the probes as independent. \
      TAR, FAR and EER concern single comparisons: the shares of mates and of strangers accepted, \
      and the rate at which the two errors are equal. FNIR and FPIR concern whole searches: an \
      enrolled person not first or below the threshold, and anybody above it for a person who is \
      not enrolled. Cllr is 0 for perfect likelihood ratios and 1 for useless ones; those made from \
      scores are the first method's in its first split, each calibrated on other people.""";

  private EvaluationPdf() {}

  public static byte[] of(Findings findings) {
    Evaluation evaluation = findings.evaluation();
    var pdf =
        new Document(
            new Margins(
                evaluation.title(),
                evaluation.isSynthetic() ? "SYNTHETIC DATA" : "",
                "These rates hold for these data. Other people, captures or galleries give others."));
    pdf.title(
        evaluation.title(), "Measured with Tragus on " + LocalDate.now(ZoneId.systemDefault()));
    pdf.facts(findings.facts());
    for (ResultTable table : findings.tables()) {
      pdf.heading(table.title());
      pdf.table(table.headings(), table.text());
    }
    charts(pdf, Charts.of(findings));
    rejections(pdf, evaluation.rejected());
    pdf.note(READING);
    return pdf.finish();
  }

  private static void charts(Document pdf, List<Chart> charts) {
    for (int first = 0; first < charts.size(); first += 2) {
      List<Chart> row = charts.subList(first, Math.min(first + 2, charts.size()));
      int lines = row.stream().mapToInt(chart -> chart.series().size()).max().orElse(0);
      pdf.figures(List.<VectorDrawing>copyOf(row), CHART_HEIGHT + 6 * Math.min(lines, 40));
    }
  }

  private static void rejections(Document pdf, List<Rejection> rejected) {
    if (rejected.isEmpty()) {
      return;
    }
    pdf.heading("Could not be used: " + rejected.size());
    pdf.table(
        List.of("File", "Cause"),
        rejected.stream()
            .limit(REJECTIONS_LISTED)
            .map(r -> List.of(r.path(), r.reason()))
            .toList());
    if (rejected.size() > REJECTIONS_LISTED) {
      pdf.note("These are the first " + REJECTIONS_LISTED + ". All are in rejected.csv.");
    }
  }
}
