package tragus.cli.evaluate;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tragus.core.Progress;
import tragus.evaluation.experiments.ScoreExperiment;
import tragus.evaluation.metrics.Findings;

@Command(
    name = "scores",
    header = "Measure another system's Bob or OpenBR scores.",
    footer = {
      "  tragus evaluate scores scores.mtx --mask scores.mask",
      "  tragus evaluate scores theirs.csv results/scores-fused.txt --out both"
    })
final class ScoresCommand extends MeasuringCommand {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description =
          "Bob's four or five columns or its CSV, or an OpenBR matrix. Several share the charts.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--mask",
      paramLabel = "FILE",
      description = "The first matrix's mask. Default: the .mask file beside each matrix.")
  private @Nullable Path mask;

  @Option(
      names = "--by",
      paramLabel = "COLUMN",
      description = "Break the results down by a probe_ column of Bob's CSV, without that prefix.")
  private List<String> columns = new ArrayList<>();

  @Option(names = "--encoding", paramLabel = "NAME", description = "Of the text. Default: UTF-8.")
  private Charset encoding = StandardCharsets.UTF_8;

  @Override
  Findings measure(Progress progress) {
    return Findings.of(
        ScoreExperiment.run(files, mask, encoding, progress),
        columns,
        Findings.USUAL_ALERT_RATE,
        progress);
  }
}
