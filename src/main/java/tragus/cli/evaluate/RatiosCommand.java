package tragus.cli.evaluate;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tragus.core.Progress;
import tragus.evaluation.experiments.ScoreExperiment;
import tragus.evaluation.metrics.Findings;

@Command(
    name = "ratios",
    header = "Give Cllr, its minimum and a Tippett plot for likelihood ratios.",
    footer = "  tragus evaluate ratios --same same.csv --different different.csv --out results")
final class RatiosCommand extends MeasuringCommand {
  @Option(
      names = "--same",
      required = true,
      paramLabel = "FILE",
      description = "The log10 ratios of same-source pairs, one on each line.")
  private Path same = Path.of("");

  @Option(
      names = "--different",
      required = true,
      paramLabel = "FILE",
      description = "Those of different-source pairs.")
  private Path different = Path.of("");

  @Option(names = "--encoding", paramLabel = "NAME", description = "Of the text. Default: UTF-8.")
  private Charset encoding = StandardCharsets.UTF_8;

  @Override
  Findings measure(Progress progress) {
    return ScoreExperiment.ofRatios(same, different, encoding);
  }
}
